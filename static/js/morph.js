// Spares htmx the parts of a page that an answer leaves as they are, which is most of them.
(() => {
  // A form differs from its successor in its one-use ID and in htmx's mark, if in nothing else.
  function renewForms(answer) {
    for (const form of answer.querySelectorAll("form[hx-post]")) {
      const old = document.getElementById(form.id);
      if (!old?.hasAttribute("data-htmx-powered")) continue;
      form.setAttribute("data-htmx-powered", "true");
      for (let field = form.firstElementChild, was = old.firstElementChild; field && was; ) {
        if (field.name?.startsWith("_") && was.name === field.name) was.value = field.value;
        [field, was] = [field.nextElementSibling, was.nextElementSibling];
      }
    }
  }

  const sameLine = (old, line) => old.parentNode.id === "journal" && old.id === line.id && old.className === line.className;

  htmx.registerExtension("spare", {
    htmx_before_swap: (_, { tasks }) => tasks.forEach(({ fragment }) => renewForms(fragment)),
    htmx_before_morph_node: (old, { newNode }) => !sameLine(old, newNode) && !old.isEqualNode(newNode),
    // htmx would search the whole screen for all that it knows, and only new forms are there to be found.
    htmx_before_process(root) {
      if (root.id !== "screen") return true;
      for (const form of root.querySelectorAll("form[hx-post]:not([data-htmx-powered])")) htmx.process(form);
      return false;
    },
  });
})();
