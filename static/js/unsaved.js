// What is typed in a workshop's form, or in one that is marked as drafted, is kept until it has been saved: through
// a refusal, a look elsewhere and a reload.
(() => {
  if (!document.getElementById("screen")) return;
  const forms = () => [...document.querySelectorAll(":is(#bench, #lists) form.filled:not([data-action=look]), form[data-drafted]")];
  const fieldsOf = (form) => [...form.querySelectorAll("[name]:not([type=hidden])")];
  const offered = (field) => field.dataset.value ?? field.defaultValue;
  const changedIn = (form) => fieldsOf(form).filter((field) => field.value !== offered(field));
  // A GM's draft must not turn up on the same page once it faces the players.
  const keyOf = (form) => `${form.closest(".gm") ? "secret " : ""}draft ${press.meaningOf(form)}`;
  const unsent = () => document.getElementById("unsent"); // the workshop's
  const places = `drafts of ${location.pathname}`;
  const draftOf = (key) => JSON.parse(sessionStorage.getItem(key)) ?? {};

  function store(key, draft) {
    if (Object.keys(draft).length) sessionStorage.setItem(key, JSON.stringify(draft));
    else sessionStorage.removeItem(key);
  }

  // mark turns the button gold while there is something to save, and offers to throw that away.
  function mark(form) {
    const unsaved = changedIn(form).length > 0;
    form.classList.toggle("unsaved", unsaved);
    const discard = form.querySelector("[type=reset]");
    if (!unsaved) discard?.remove();
    else if (!discard) form.append(Object.assign(document.createElement("button"), { type: "reset", textContent: "Discard" }));
  }

  function note(form) {
    store(keyOf(form), Object.fromEntries(changedIn(form).map(({ name, value }) => [name, value])));
    mark(form);
    if (!unsent()) return;
    const heads = [form.closest("#bench")?.querySelector("h2"), form.closest(".editing")?.querySelector("h3")];
    const place = heads.flatMap((head) => head?.textContent ?? []).join(", ") || form.closest("#lists").getAttribute("aria-label");
    store(places, { ...draftOf(places), [keyOf(form)]: place });
  }

  // A draft that is out of sight would be missed from the next game, so it is named until it is saved or thrown away.
  function remind() {
    const shown = forms().map(keyOf);
    const unseen = Object.entries(draftOf(places)).filter(([key]) => sessionStorage.getItem(key) && !shown.includes(key));
    const words = Object.assign(document.createElement("span"), { textContent: `Not saved yet: ${unseen.map(([, place]) => place).join("; ")}. Open it again to save it.` });
    const discard = Object.assign(document.createElement("button"), { textContent: "Discard" });
    discard.onclick = () => {
      if (confirm("Throw away what was typed there?")) for (const [key] of unseen) store(key, {});
      remind();
    };
    unsent().replaceChildren(...(unseen.length ? [words, discard] : []));
  }

  function restore() {
    for (const form of forms()) {
      const draft = draftOf(keyOf(form));
      for (const field of fieldsOf(form)) {
        const listed = !field.options || [...field.options].some(({ value }) => value === draft[field.name]);
        const value = (listed ? draft[field.name] : null) ?? offered(field);
        if (value !== field.value) field.value = value;
      }
      mark(form);
    }
    if (unsent()) remind();
    document.dispatchEvent(new Event("fields:restored"));
  }

  document.addEventListener("input", ({ target }) => forms().includes(target.form) && note(target.form));
  document.addEventListener("reset", ({ target }) => {
    store(keyOf(target), {});
    setTimeout(restore);
  });

  // What was saved is no longer a draft, but what has been typed since still is.
  let sent = null;
  document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
    if (!ctx.sourceElement.matches("form")) return;
    const key = keyOf(ctx.sourceElement);
    sent = { key, draft: draftOf(key) };
  });
  document.addEventListener("press:end", ({ detail: { done } }) => {
    if (done) store(sent.key, Object.fromEntries(Object.entries(draftOf(sent.key)).filter(([name, value]) => sent.draft[name] !== value)));
    restore();
  });
  document.addEventListener("htmx:after:swap", restore);
  restore();
})();
