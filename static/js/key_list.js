// Opens and closes the list of keys. While it is open, no other script hears a key.
(() => {
  const list = document.getElementById("keys");
  if (!list) return;

  addEventListener("keydown", (event) => {
    if (list.open) event.stopImmediatePropagation();
    if (event.key !== "?" || event.target.closest("input:not([type=radio]), textarea, select")) return;
    if (list.open) list.close();
    else list.showModal();
  }, true);

  document.addEventListener("click", (event) => event.target.closest("[data-opens=keys]") && list.showModal());
})();
