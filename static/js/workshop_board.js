// Drawing on the workshop's map. A stroke, by finger, mouse or keys, fills in the form of the chosen brush and sends it.
(() => {
  if (!document.querySelector(".workshop")) return;
  const byID = (id) => document.getElementById(id);
  const unit = mapView.unitsPerTile;
  const same = (a, b) => a.x === b.x && a.y === b.y;
  const tool = () => document.querySelector("#rail :checked").value;
  const brushes = () => [...document.querySelectorAll(`#brushes [data-tool="${tool()}"] input`)];
  const ring = () => Object.fromEntries(["x", "y", "width", "height"].map((side) => [side, byID("ring")[side].baseVal.value / unit]));

  let stroke = null; // {form, shape, chooses, value, from, to, down}
  let pointer = null; // that is making it; null for the keys
  let cursor = { x: 1, y: 1 };
  let last = { text: "", until: 0 };

  function showBrushes() {
    for (const group of document.querySelectorAll("#brushes [data-tool]")) group.hidden = group.dataset.tool !== tool();
  }

  function onMap({ x, y }) {
    const { cols, rows } = byID("board-map").dataset;
    return { x: Math.min(Math.max(x, 0), cols - 1), y: Math.min(Math.max(y, 0), rows - 1) };
  }

  function strokeOf({ dataset, value }, at) {
    return { form: dataset.form, shape: dataset.stroke, chooses: dataset.chooses, value, from: at, to: at };
  }

  // The brush that opens things also carries the room that is open, or a corner of it, if it is dragged.
  function begin(at, dragged) {
    const [opens, moves, resizes] = brushes();
    const brush = brushes().find(({ checked }) => checked);
    stroke = strokeOf(brush, at);
    const room = ring();
    const [across, down] = [at.x - room.x, at.y - room.y];
    const inside = room.width > 1 && across >= 0 && across < room.width && down >= 0 && down < room.height;
    if (dragged && inside && brush === opens && moves?.dataset.stroke === "carry") {
      const corner = across % (room.width - 1) === 0 && down % (room.height - 1) === 0;
      stroke = { ...strokeOf(corner ? resizes : moves, at), tap: stroke };
    }
    sketch();
  }

  function extend(to) {
    // A corridor sets out the way that its stroke did.
    if (same(stroke.to, stroke.from)) stroke.down = Math.abs(to.y - stroke.from.y) > Math.abs(to.x - stroke.from.x);
    stroke.to = to;
    sketch();
  }

  function outline({ shape, from, to, down }) {
    const middle = ({ x, y }) => `${(x + 0.5) * unit} ${(y + 0.5) * unit}`;
    const [x, y] = [Math.min(from.x, to.x) * unit, Math.min(from.y, to.y) * unit];
    const [width, height] = [(Math.abs(to.x - from.x) + 1) * unit, (Math.abs(to.y - from.y) + 1) * unit];
    switch (shape) {
      case "bend":
        return `M${middle(from)}L${middle(down ? { x: from.x, y: to.y } : { x: to.x, y: from.y })}L${middle(to)}`;
      case "carry":
        return `M${middle(from)}L${middle(to)}`;
      case "round":
        return `M${x} ${y + height / 2}a${width / 2} ${height / 2} 0 0 1 ${width} 0a${width / 2} ${height / 2} 0 0 1 ${-width} 0`;
      case "box":
        return `M${x} ${y}h${width}v${height}h${-width}z`;
    }
    return "";
  }

  const size = ({ from, to }) => `${Math.abs(to.x - from.x) + 1} × ${Math.abs(to.y - from.y) + 1}`;

  function sketch() {
    if (!byID("ghost")) return;
    const [path, text, square] = byID("ghost").children;
    const boxed = ["box", "round"].includes(stroke?.shape) && !same(stroke.from, stroke.to);
    path.setAttribute("d", stroke ? outline(stroke) : "");
    path.setAttribute("class", stroke?.shape ?? "");
    text.textContent = boxed ? size(stroke) : "";
    for (const axis of ["x", "y"]) {
      if (boxed) text.setAttribute(axis, ((stroke.from[axis] + stroke.to[axis] + 1) / 2) * unit);
      square.setAttribute(axis, cursor[axis] * unit);
    }
  }

  function abandon() {
    stroke = pointer = null;
    mapView.lend(false);
    sketch();
  }

  // Strokes made faster than the network answers wait their turn. A double tap is one stroke.
  function finish(event) {
    const made = stroke.tap && same(stroke.from, stroke.to) ? stroke.tap : stroke;
    const text = JSON.stringify(made);
    const echo = text === last.text && event.timeStamp < last.until;
    last = { text, until: event.timeStamp + press.echoTime };
    stroke = pointer = null;
    mapView.lend(false);
    const { title } = byID("board-map").dataset;
    if (echo) sketch();
    else press.inTurn(() => byID("board-map")?.dataset.title === title && send(made), true);
  }

  function send({ form, chooses, value, from, to, down }) {
    const values = { x: from.x, y: from.y, "tile-x": from.x, "tile-y": from.y, "to-x": to.x, "to-y": to.y, bend: down ? "down" : "across" };
    for (const field of byID(form).querySelectorAll("input[type=number], select")) {
      field.value = field.name === chooses ? value : values[field.name];
    }
    byID(form).requestSubmit();
  }

  document.addEventListener("pointerdown", (event) => {
    // A second finger is a pinch.
    if (!event.isPrimary || event.button !== 0 || !event.target.closest("#board-map")) return stroke && abandon();
    const at = mapView.tileAt(event);
    if (!same(at, onMap(at))) return;
    cursor = at;
    begin(at, true);
    pointer = { id: event.pointerId, x: event.clientX, y: event.clientY };
    mapView.lend(stroke.shape !== "tap");
  });
  document.addEventListener("pointermove", (event) => {
    if (pointer?.id !== event.pointerId) return;
    if (stroke.shape !== "tap") extend(onMap(mapView.tileAt(event)));
    else if (Math.hypot(event.clientX - pointer.x, event.clientY - pointer.y) > 8) abandon(); // it moves the map
  });
  document.addEventListener("pointerup", (event) => pointer?.id === event.pointerId && finish(event));
  document.addEventListener("pointercancel", () => pointer && abandon());
  // Chrome takes a brisk stroke for a fling, and would spend the next tap on stopping it.
  document.addEventListener("touchmove", (event) => pointer && event.cancelable && event.preventDefault(), { passive: false });
  // A drag would select the page's text.
  document.addEventListener("selectstart", (event) => pointer && event.preventDefault());

  const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

  function steer(event) {
    if (event.key in arrows) {
      const [across, down] = arrows[event.key].map((step) => step * (event.shiftKey ? 5 : 1));
      cursor = onMap({ x: cursor.x + across, y: cursor.y + down });
      if (stroke) extend(cursor);
      mapView.reveal(cursor);
    } else if (event.key === "Escape" && stroke) {
      abandon();
    } else if (event.key !== "Enter" && event.key !== " ") {
      return false;
    } else if (!event.repeat) {
      const ends = stroke !== null;
      if (!ends) begin((cursor = onMap(cursor)), false);
      if (ends || stroke.shape === "tap") finish(event);
    }
    sketch();
    byID("cursor").textContent = `(${cursor.x}, ${cursor.y})${stroke ? `, ${size(stroke)}` : ""}`;
    return true;
  }

  // pick takes a tool's letter, or the number of one of its brushes.
  function pick(key) {
    const radio = /^[1-9]$/.test(key) ? brushes()[key - 1] : [...byID("rail").querySelectorAll("input")].find(({ value }) => value === key);
    if (!radio) return false;
    radio.checked = true;
    abandon();
    showBrushes();
    byID("board-map").focus({ preventScroll: true });
    return true;
  }

  addEventListener("keydown", (event) => {
    const typing = event.target.closest("input:not([type=radio]), textarea, select");
    if (typing || event.ctrlKey || event.metaKey || event.altKey || !byID("board-map")) return;
    if ((event.target === byID("board-map") && steer(event)) || pick(event.key.toLowerCase())) press.drop(event);
  }, true);

  document.addEventListener("change", ({ target }) => target.name === "tool" && showBrushes());
  document.addEventListener("press:end", sketch);

  let [ringed, opened] = ["", ""];
  function adopt() {
    if (!byID("rail")) return;
    showBrushes();
    const open = byID("ring") && ring();
    if (open?.width && JSON.stringify(open) !== ringed) {
      mapView.reveal({ x: open.x + open.width - 1, y: open.y + open.height - 1 });
      mapView.reveal(open);
    }
    ringed = JSON.stringify(open);
    const [levels, sheet] = [document.querySelector(".levels"), document.querySelector(".levels form:has([aria-pressed=true])")];
    if (sheet.id !== opened) levels.scrollLeft = sheet.offsetLeft - (levels.clientWidth - sheet.offsetWidth) / 2;
    opened = sheet.id;
  }
  document.addEventListener("htmx:after:swap", adopt);
  adopt();
})();
