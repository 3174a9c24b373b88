// A list of tick boxes stands for the words, with commas, in the box before it.
(() => {
  const boxOf = (list) => list.closest("form").elements[list.dataset.words];
  const ticksOf = (list) => [...list.querySelectorAll("input")];

  function tick() {
    for (const list of document.querySelectorAll(".several")) {
      const words = boxOf(list).value.toLowerCase().split(",").map((word) => word.trim());
      for (const box of ticksOf(list)) box.checked = words.includes(box.value.toLowerCase());
    }
  }

  // This comes first, so that whatever else hears of the change finds the words written.
  addEventListener("input", ({ target }) => {
    const list = target.closest(".several");
    if (list) boxOf(list).value = ticksOf(list).filter(({ checked }) => checked).map(({ value }) => value).join(", ");
    else tick();
  }, true);
  for (const change of ["htmx:after:swap", "fields:restored"]) document.addEventListener(change, tick);
  tick();
})();
