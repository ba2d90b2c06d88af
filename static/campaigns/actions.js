// What becomes of a click: it counts once, and the server's answer is put where it can be seen.
(() => {
  const DOUBLE_CLICK_MS = 350;
  const BUTTONS = "button, a.button";
  const NOTICE_MS = 7000;
  const notice = document.querySelector("#notice");
  const panel = document.querySelector("#panel");
  let noticeTimer;
  let problems = [];
  let lastClick = { at: -Infinity };

  function say(sentence) {
    clearTimeout(noticeTimer);
    (document.querySelector("dialog[open]") ?? document.body).append(notice);
    notice.textContent = sentence;
    noticeTimer = setTimeout(() => (notice.textContent = ""), NOTICE_MS);
  }

  // Sentences beside fields are not the server's markup, so they step aside for each update.
  function hideProblems() {
    for (const { field, note } of problems) {
      note.remove();
      field.removeAttribute("aria-invalid");
      field.removeAttribute("aria-describedby");
    }
  }

  function showProblems() {
    for (const { field, note } of problems) {
      if (field.parentElement === field.form) field.form.append(note);
      else field.after(note);
      field.setAttribute("aria-invalid", "true");
      field.setAttribute("aria-describedby", note.id);
    }
  }

  function report(form, sentences) {
    for (const [name, said] of Object.entries(sentences)) {
      const field = form?.elements.namedItem(name);
      if (field?.offsetParent) {
        const id = `problem-${problems.length}`;
        const note = Object.assign(document.createElement("p"), { id, className: "problem", textContent: said.join(" ") });
        problems.push({ field, note });
      } else {
        say(said.join(" "));
      }
    }
    showProblems();
    problems[0]?.note.setAttribute("role", "alert");
    problems[0]?.field.focus();
  }

  const isAction = (ctx) => ctx.request.method === "POST";

  document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
    if (!isAction(ctx)) return;
    hideProblems();
    problems = [];
    notice.textContent = "";
  });

  document.addEventListener("htmx:after:request", (event) => {
    const { ctx } = event.detail;
    const { form } = ctx.request;
    const { ok, redirected, url, headers } = ctx.response.raw;
    if (redirected) {
      event.preventDefault();
      location.assign(isAction(ctx) ? location.href : url);
    } else if (!ok) {
      event.preventDefault();
      const hasReasons = headers.get("Content-Type") === "application/json";
      if (hasReasons) report(form, JSON.parse(ctx.text));
      else if (ctx.sourceElement.id !== "refresher") say(notice.dataset.failed);
    } else if (isAction(ctx) && !ctx.target.matches("#panel-body")) {
      ctx.sourceElement.closest("dialog")?.close();
      if (form && !form.matches("[data-autosave]")) form.reset();
    }
    if (isAction(ctx)) document.dispatchEvent(new CustomEvent("quickfray:acted", { detail: { ok, form } }));
  });

  document.addEventListener("htmx:error", ({ detail: { ctx } }) => {
    if (!ctx || !(isAction(ctx) || ctx.target.matches("#panel-body"))) return;
    say(notice.dataset.unsent);
    for (const box of ctx.request.form?.querySelectorAll("[type=checkbox]") ?? []) box.checked = box.defaultChecked;
    document.dispatchEvent(new CustomEvent("quickfray:acted", { detail: { ok: false, form: ctx.request.form } }));
  });

  document.addEventListener("htmx:before:swap", hideProblems);

  document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
    problems = problems.filter(({ field }) => field.isConnected);
    for (const { note } of problems) note.removeAttribute("role");
    showProblems();
    restUnderPointer();
    if (ctx.target.matches("#panel-body") && ctx.text && !panel.open) {
      panel.showModal();
      panel.querySelector("#panel-body input:not([type=hidden])")?.focus();
    }
  });

  // The second half of a double click would land on whichever button has come to be there.
  function restUnderPointer() {
    const left = lastClick.at + DOUBLE_CLICK_MS - performance.now();
    const button = left > 0 && document.elementFromPoint(lastClick.x, lastClick.y)?.closest(BUTTONS);
    if (!button) return;
    button.setAttribute("aria-disabled", "true");
    setTimeout(() => button.removeAttribute("aria-disabled"), left);
  }

  document.addEventListener(
    "click",
    (event) => {
      const button = event.target.closest(BUTTONS);
      if (!button || !event.detail) return;
      if (event.detail > 1 || button.matches("[aria-disabled]")) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
      lastClick = { at: performance.now(), x: event.clientX, y: event.clientY };
      setTimeout(restUnderPointer);
    },
    { capture: true },
  );

  document.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });

  document.addEventListener("click", ({ target }) => {
    document.getElementById(target.closest("[data-opens]")?.dataset.opens)?.showModal();
  });

  document.querySelector("[aria-invalid=true]")?.focus();
})();
