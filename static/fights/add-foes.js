// The Add foes box: Enter takes the best match, and the arrows move through the others.
(() => {
  const box = () => document.querySelector("#foes-line");
  let adding = false;
  let thenRoll = false;
  let focused;

  function add() {
    if (adding || !box().value.trim()) return;
    adding = true;
    box().form.requestSubmit();
  }

  document.addEventListener("keydown", (event) => {
    if (!event.target.closest("#adding") || event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const stops = [box(), ...document.querySelectorAll(".suggestions button")];
    if (step && stops.length > 1) {
      event.preventDefault();
      stops[stops.indexOf(event.target) + step]?.focus();
    } else if (event.target === box() && event.key === "Enter" && !event.shiftKey) {
      event.preventDefault();
      add();
    }
  });

  // Safari gives a pressed button no focus, which would close the list under the pointer.
  document.addEventListener("mousedown", (event) => event.target.closest("#suggestions") && event.preventDefault());

  document.addEventListener("click", ({ target }) => {
    const suggestion = target.closest("[data-line]");
    if (!suggestion) return;
    box().value = suggestion.dataset.line;
    box().focus();
    add();
  });

  // Foes that were typed but not yet entered are added before the roll, not left behind.
  document.addEventListener("htmx:config:request", (event) => {
    if (event.target.id !== "next" || !box()?.value.trim()) return;
    event.preventDefault();
    thenRoll = true;
    add();
  });

  document.addEventListener("quickfray:acted", ({ detail: { ok, form } }) => {
    if (form?.id !== "add-foes") return;
    const roll = thenRoll && ok && !box().value;
    adding = thenRoll = false;
    if (ok) document.querySelector("#suggestions").replaceChildren();
    if (roll) document.querySelector("#next").requestSubmit();
  });

  // An answer about text that has since been entered would count those foes twice in the odds.
  document.addEventListener("htmx:before:swap", (event) => {
    const asked = new URL(event.detail.ctx.request.action, location).searchParams.get("foes");
    if (event.target === box() && (adding || asked !== box().value)) event.preventDefault();
  });

  // A number that is being retyped is empty for a moment, which is no mistake.
  document.addEventListener("htmx:config:request", (event) => {
    const { type, target } = event.detail.ctx.sourceEvent;
    if (type === "input" && target.matches(".count") && !/^\d+$/.test(target.value)) event.preventDefault();
  });

  function focusOnce() {
    const first = document.querySelector("[data-first]");
    if (first && first !== focused && document.activeElement === document.body) first.focus();
    focused = first;
  }

  document.addEventListener("htmx:after:swap", focusOnce);
  focusOnce();
})();
