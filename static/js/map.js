// The map takes taps, and can be zoomed, dragged and pinched. What is in view is kept across swaps.
const mapView = (() => {
  const unitsPerTile = 10;
  const comfortable = 24 * unitsPerTile; // a larger map opens zoomed in on the party
  const closest = 6 * unitsPerTile;
  const mapOf = () => document.querySelector("#parchment svg.map");
  let view = null; // {x, y, size} in the map's units; null shows it as the server framed it
  let whole = null;
  let title = null;
  const fingers = new Map(); // where each pointer that came down on the map is now
  let grip = null; // {x, y, spread, scale, spot}
  let moved = false; // the latest touch was a drag or a pinch, and so no tap
  let lent = false; // one finger is drawing, so it takes two to move the map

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
    view.size = Math.max(view.size * factor, closest);
    if (view.size >= full) view = null;
    draw();
  }

  // A swap brings the server's own framing back, and may bring another map.
  let followed = null;
  function adopt() {
    const map = mapOf();
    if (!map) return;
    // The picture is not sent again when only the party has moved.
    const whereabouts = document.getElementById("whereabouts");
    if (whereabouts) {
      map.querySelector(".party-marker")?.setAttribute("transform", whereabouts.value);
      map.setAttribute("aria-label", whereabouts.dataset.label);
    }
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

  // The middle of the fingers that are down, and how far apart the first two are.
  function hand() {
    const [a, b = a] = fingers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
  }

  // Whenever a finger lands or lifts, those that are down take a fresh grip on the spot between them.
  function takeGrip() {
    const map = mapOf();
    if (!map || !fingers.size) return (grip = null);
    const [at, matrix] = [hand(), map.getScreenCTM()];
    grip = { ...at, scale: matrix.a, spot: new DOMPoint(at.x, at.y).matrixTransform(matrix.inverse()) };
  }

  // follow keeps the spot that was gripped between the fingers.
  function follow(at) {
    const frame = mapOf().getBoundingClientRect();
    const [left, top, width, height] = whole;
    const side = Math.min(frame.width, frame.height);
    const wanted = grip.scale * (grip.spread ? at.spread / grip.spread : 1);
    const scale = Math.min(wanted, side / closest);
    const fitting = Math.min(frame.width / width, frame.height / height);
    const within = (value, least, range) => Math.min(Math.max(value, least), least + range);
    view = grip.spread && scale <= fitting * 1.01 ? null : {
      x: within(grip.spot.x - (at.x - frame.x - frame.width / 2) / scale, left, width),
      y: within(grip.spot.y - (at.y - frame.y - frame.height / 2) / scale, top, height),
      size: side / scale,
    };
    draw();
  }

  document.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) fingers.clear();
    // A second finger makes it no tap, even if neither moves.
    moved = !event.isPrimary;
    if (event.target.closest("#parchment svg.map")) fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    takeGrip();
  });
  document.addEventListener("pointermove", (event) => {
    if (!grip || !fingers.has(event.pointerId) || !event.buttons || !mapOf()) return;
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    const at = hand();
    if (!grip.spread && (lent || !view || (!moved && Math.hypot(at.x - grip.x, at.y - grip.y) < 8))) return;
    moved = true;
    follow(at);
  });
  for (const lifting of ["pointerup", "pointercancel"]) {
    document.addEventListener(lifting, ({ pointerId }) => fingers.delete(pointerId) && takeGrip());
  }
  // A drag that leaves the map would select the page's text. The press still takes the focus away.
  document.addEventListener("mousedown", (event) => {
    if (!view || !event.target.closest("#parchment svg.map")) return;
    event.preventDefault();
    document.activeElement.blur();
  });

  document.addEventListener("click", (event) => {
    const factor = event.target.closest("[data-zoom]")?.dataset.zoom;
    if (factor) return zoom(Number(factor));
    const map = event.target.closest("#parchment svg.map");
    const form = document.querySelector("form.tap");
    if (!map || !form || moved || event.defaultPrevented) return;
    ({ x: form.elements.x.value, y: form.elements.y.value } = tileAt(event));
    if (form.checkValidity()) form.requestSubmit();
  });

  function tileAt({ clientX, clientY }) {
    const at = new DOMPoint(clientX, clientY).matrixTransform(mapOf().getScreenCTM().inverse());
    return { x: Math.floor(at.x / unitsPerTile), y: Math.floor(at.y / unitsPerTile) };
  }

  // reveal moves the view no further than it must to have a tile in it.
  function reveal(tile) {
    if (!view) return;
    const reach = view.size / 2 - unitsPerTile;
    for (const axis of ["x", "y"]) {
      const at = (tile[axis] + 0.5) * unitsPerTile;
      view[axis] = Math.min(Math.max(view[axis], at - reach), at + reach);
    }
    draw();
  }

  // The wheel zooms about the pointer, where a map is drawn on.
  document.addEventListener("wheel", (event) => {
    if (!event.target.closest("#board-map") || document.scrollingElement.scrollHeight > innerHeight) return;
    const matrix = mapOf().getScreenCTM();
    const at = { x: event.clientX, y: event.clientY, spread: Math.exp(-event.deltaY / 500) };
    grip = { spread: 1, scale: matrix.a, spot: new DOMPoint(at.x, at.y).matrixTransform(matrix.inverse()) };
    follow(at);
    takeGrip();
  }, { passive: true });

  return { unitsPerTile, tileAt, reveal, lend: (drawing) => (lent = drawing) };
})();
