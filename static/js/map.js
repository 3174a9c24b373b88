// A tap on the map fills in the tile of the map's own form, and sends it.
document.addEventListener("click", (event) => {
  const map = event.target.closest("svg.map");
  const form = document.querySelector("form.tap");
  if (!map || !form || event.defaultPrevented) return;
  const unitsPerTile = 10;
  const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(map.getScreenCTM().inverse());
  form.elements.x.value = Math.floor(at.x / unitsPerTile);
  form.elements.y.value = Math.floor(at.y / unitsPerTile);
  if (form.checkValidity()) form.requestSubmit();
});
