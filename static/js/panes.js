// What a phone's tabs cannot do by style alone: the journal's badge, and turning back to the scene.
(() => {
  const panes = document.getElementById("panes");
  if (!panes) return;
  const tab = (name) => document.getElementById(`pane-${name}`);
  const lines = () => [...document.querySelectorAll("#journal .line")]; // newest first
  const spoken = (line) => line.matches(".aside:has(.speaker):not(:has(.rolls))");

  // A new node in its place would have the whole page styled again, for the rules that ask which tab is chosen.
  const count = document.getElementById("news").appendChild(new Text());

  let known = new Set(lines().map(({ id }) => id));
  const unread = new Set();
  let writing = false; // the next line to come is this seat's own

  function inView(line) {
    const [own, frame] = [line, line.parentNode].map((element) => element.getBoundingClientRect());
    return own.height > 0 && own.top >= frame.top - 1 && own.bottom <= frame.bottom + 1;
  }

  function noteNews() {
    // Lines that appear below a known one are old secrets that have been shown again.
    for (const line of lines().slice(writing ? 1 : 0)) {
      if (known.has(line.id)) break;
      // The scene shows the last few lines, but the next blow could push someone's words out unread.
      if (!inView(line) || (spoken(line) && panes.offsetHeight)) unread.add(line.id);
    }
    known = new Set(lines().map(({ id }) => id));
    drawBadge();
  }

  function drawBadge() {
    const reading = document.getElementById("journal").offsetHeight && (tab("journal").checked || !panes.offsetHeight);
    if (reading) unread.clear();
    const news = lines().filter(({ id }) => unread.has(id));
    const talk = news.filter(spoken);
    const kind = talk.some((line) => line.matches(".secret")) ? "Whisper" : talk.length ? "Chat" : "";
    // Words that have slid off the journal's end are still owed a sign.
    const badge = document.getElementById("news");
    const earlier = unread.size && badge.matches(".spoken") ? badge.textContent : "";
    const words = earlier === "Whisper" ? earlier : kind || earlier;
    const text = words || (news.length ? `${news.length} new` : "");
    if (count.data !== text) count.data = text;
    badge.classList.toggle("spoken", Boolean(words));
  }

  const question = () => document.querySelector(".asking");
  let asked = false;
  document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
    asked = Boolean(question());
    writing = /^(note|say)$/.test(ctx.sourceElement.dataset.action);
  });
  // Whoever walks by the map into a fight or an encounter needs all of its choices.
  document.addEventListener("press:end", () => {
    writing = false;
    if (tab("map").checked && !asked && question()) tab("scene").checked = true;
  });

  document.addEventListener("htmx:after:swap", () => {
    if (tab("notes").checked && !document.querySelector(".notes")) tab("scene").checked = true;
    noteNews();
  });
  panes.addEventListener("change", drawBadge);
  // A tab that is tapped does not keep the focus, or it would take the keys of play.
  panes.addEventListener("click", ({ target, detail }) => detail && target.blur());
  addEventListener("resize", drawBadge);
})();
