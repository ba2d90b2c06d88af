// A moment of drama. The page already holds the result: this only replays the way there.
(() => {
  const BEAT_MS = 750;
  const LONGEST_REVEAL_MS = 4000;
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const DICE = ".roll .die, .wound .die, .cost .die, .clash .die";
  const seen = new WeakMap();
  let hadRevealed = Boolean(document.querySelector("#revealed"));
  let wasWagering = Boolean(document.querySelector("#marker")) && !hadRevealed;

  function tumble(die, delay = 0) {
    const from = { transform: "rotate(-240deg) scale(0.3)", opacity: 0 };
    die.animate([from, {}], { duration: 450, delay, easing: "cubic-bezier(.2,.8,.3,1.1)", fill: "backwards" });
  }

  function newDice() {
    const dice = [...document.querySelectorAll(DICE)].filter((die) => seen.get(die) !== die.textContent);
    for (const die of dice) seen.set(die, die.textContent);
    return dice;
  }

  function reveal() {
    const marker = document.querySelector("#marker");
    const wagers = [...document.querySelectorAll("#revealed li")];
    const path = marker.dataset.path.split(" ").map(Number);
    if (path.length < 2) return;
    const beat = Math.min(BEAT_MS, LONGEST_REVEAL_MS / path.length);
    const duration = beat * (path.length - 1);
    const width = document.querySelector(".track").clientWidth;
    const stops = path.map((place) => ({ translate: `${((place - path.at(-1)) * width) / 100}px`, easing: "ease-in-out" }));
    marker.firstElementChild.animate(stops, duration);
    wagers.forEach((wager, index) => {
      wager.animate([{ opacity: 0 }, {}], { duration: 200, delay: index * beat, fill: "backwards" });
      tumble(wager.firstElementChild, index * beat);
    });
    const held = { duration: 300, delay: duration, fill: "backwards" };
    document.querySelector("#verdict").animate([{ opacity: 0, transform: "scale(1.4)" }, {}], held);
    const undecided = { backgroundColor: "color-mix(in srgb, var(--side) var(--tint), var(--card))", color: "var(--ink)" };
    document.querySelector(".outcomes [aria-current]").animate([undecided, {}], held);
    for (const result of document.querySelectorAll(".cost, #ending")) result.animate([{ opacity: 0 }, {}], held);
  }

  document.querySelector("#refresher").addEventListener("htmx:after:swap", () => {
    const dice = newDice();
    hadRevealed = Boolean(document.querySelector("#revealed"));
    if (!calm.matches) {
      dice.forEach((die) => tumble(die));
      if (wasWagering && hadRevealed) reveal();
    }
    wasWagering = Boolean(document.querySelector("#marker")) && !hadRevealed;
  });

  newDice();
})();
