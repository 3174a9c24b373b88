// A table that is rolled from a link answers at the top of the GM's card, which may be scrolled far from there.
(() => {
  let linked = false;
  document.addEventListener("submit", ({ target }) => (linked = target.id === "linked-rolls"), true);
  document.addEventListener("htmx:after:swap", () => {
    if (linked) document.querySelector("#rolled")?.scrollIntoView({ block: "nearest" });
    linked = false;
  });
})();
