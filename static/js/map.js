// The map takes taps, and can be zoomed and dragged. What is in view is kept across swaps.
(() => {
  const unitsPerTile = 10;
  const comfortable = 24 * unitsPerTile; // a larger map opens zoomed in on the party
  const mapOf = () => document.querySelector("#parchment svg.map");
  let view = null; // {x, y, size} in the map's units; null shows it as the server framed it
  let whole = null;
  let title = null;
  let drag = null;

  function partyAt(map) {
    const { e: x, f: y } = map.querySelector(".party-marker")?.transform.baseVal.consolidate()?.matrix ?? {};
    return x === undefined ? null : { x, y };
  }

  function draw() {
    const box = view ? [view.x - view.size / 2, view.y - view.size / 2, view.size, view.size] : whole;
    mapOf()?.setAttribute("viewBox", box.join(" "));
  }

  function zoom(factor) {
    const [x, y, width, height] = whole;
    const full = Math.max(width, height);
    view ??= { ...(partyAt(mapOf()) ?? { x: x + width / 2, y: y + height / 2 }), size: full };
    view.size = Math.max(view.size * factor, 6 * unitsPerTile);
    if (view.size >= full) view = null;
    draw();
  }

  // A swap brings the server's own framing back, and may bring another map.
  let followed = null;
  function adopt() {
    const map = mapOf();
    if (!map) return;
    whole = map.dataset.box.split(" ").map(Number);
    const party = partyAt(map);
    if (title !== map.dataset.title) {
      title = map.dataset.title;
      view = party && Math.max(whole[2], whole[3]) > comfortable + 20 ? { ...party, size: comfortable } : null;
    } else if (view && party && (party.x !== followed?.x || party.y !== followed?.y)) {
      Object.assign(view, party);
    }
    followed = party;
    draw();
  }
  document.addEventListener("htmx:after:swap", adopt);
  adopt();

  document.addEventListener("pointerdown", (event) => {
    drag = view && event.target.closest("#parchment svg.map") ? { x: event.clientX, y: event.clientY, moved: false } : null;
  });
  document.addEventListener("pointermove", (event) => {
    if (!drag || !event.buttons) return;
    const [dx, dy] = [event.clientX - drag.x, event.clientY - drag.y];
    if (!drag.moved && Math.hypot(dx, dy) < 8) return;
    const scale = mapOf().getScreenCTM().a;
    view.x -= dx / scale;
    view.y -= dy / scale;
    drag = { x: event.clientX, y: event.clientY, moved: true };
    draw();
  });
  // A drag that leaves the map would select the page's text. The press still takes the focus away.
  document.addEventListener("mousedown", (event) => {
    if (!drag) return;
    event.preventDefault();
    document.activeElement.blur();
  });
  document.addEventListener("touchmove", (event) => drag && event.preventDefault(), { passive: false });

  document.addEventListener("click", (event) => {
    const factor = event.target.closest("[data-zoom]")?.dataset.zoom;
    if (factor) return zoom(Number(factor));
    const map = event.target.closest("#parchment svg.map");
    const form = document.querySelector("form.tap");
    if (!map || !form || drag?.moved || event.defaultPrevented) return;
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(map.getScreenCTM().inverse());
    form.elements.x.value = Math.floor(at.x / unitsPerTile);
    form.elements.y.value = Math.floor(at.y / unitsPerTile);
    if (form.checkValidity()) form.requestSubmit();
  });
})();
