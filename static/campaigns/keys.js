// A control names its key in data-key. Ctrl-Enter is the next step, even while typing.
document.addEventListener("keydown", (event) => {
  if (event.repeat || event.altKey || document.querySelector("dialog[open]")) return;
  const typing = event.target.matches("textarea, select, input:not([type=checkbox], [type=radio])");
  const control = event.ctrlKey || event.metaKey;
  if (typing && event.key === "Escape") event.target.blur();
  if (control ? event.key !== "Enter" : typing) return;

  const key = control ? "n" : event.key.toLowerCase();
  const target = [...document.querySelectorAll("[data-key]")].find((one) => one.dataset.key === key);
  if (!target) return;
  event.preventDefault();
  if (control) event.target.blur(); // so that a box which saves itself on change does so first
  if (target.matches("textarea, input:not([type=checkbox], [type=radio])")) target.focus();
  else target.click();
});
