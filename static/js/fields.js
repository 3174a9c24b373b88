// Keeps what has been chosen and typed across a swap, where morphing alone would not.
(() => {
  const selects = () => [...document.querySelectorAll("#screen select[data-value]")];
  const nameOf = (select) => `${select.form.id} ${select.name}`;
  const chatOf = () => document.querySelector(".chat form");

  // Options are morphed by their place, so a choice could slide to another. It is put back by its value,
  // unless the server has made a new one.
  let choices = new Map();
  // Words meant for one player stay meant for them: in a box that goes and comes back, and if they leave.
  const drafts = new Map();

  document.addEventListener("htmx:before:swap", () => {
    choices = new Map(selects().map((select) => [nameOf(select), { value: select.value, offered: select.dataset.value }]));
    const chat = chatOf();
    if (chat) drafts.set(chat.id, { form: chat, text: chat.elements.text.value, to: chat.elements.to?.value });
  });

  document.addEventListener("htmx:after:swap", () => {
    for (const select of selects()) {
      const { value, offered } = choices.get(nameOf(select)) ?? {};
      const kept = offered === select.dataset.value && offers(select, value);
      select.value = kept ? value : select.dataset.value;
    }
    const chat = chatOf();
    if (drafts.has(chat?.id)) redraft(chat, drafts.get(chat.id));
    // The box goes with the last player.
    if (!chat) for (const draft of drafts.values()) draft.to &&= gone(draft.to);
  });

  const offers = (select, value) => [...select.options].some((option) => option.value === value);

  // A player who has left is marked so, or their words would pass to a newcomer of the same name.
  const gone = (name) => name.replace(/( \(gone\))?$/, " (gone)");

  function redraft(chat, { form, text, to }) {
    if (form !== chat) chat.elements.text.value = text;
    if (!to) return;
    if (!offers(chat.elements.to, to)) {
      to = gone(to);
      chat.elements.to.add(new Option(to, to));
    }
    chat.elements.to.value = to;
  }

  // What has been written in the journal leaves its box, and whatever was typed after it stays.
  let written = [];
  document.addEventListener("htmx:before:request", ({ detail: { ctx: { sourceElement: form } } }) => {
    const writes = /^(note|ask-oracle|answer|say|speak)$/.test(form.dataset.action);
    written = writes ? [...form.querySelectorAll("textarea, input[dir]:not([name=name])")].map((box) => [box, box.value]) : [];
  });

  // Asking the journal where it stands would lay the page out before its time.
  let readBack = null;
  addEventListener("scroll", ({ target }) => target.id === "journal" && (readBack = target), true);

  document.addEventListener("press:end", ({ detail: { done } }) => {
    // Reading back in the journal ends when the seat acts.
    readBack?.scrollTo(0, 0);
    readBack = null;
    for (const [box, text] of written) {
      if (done && box.value.startsWith(text)) box.value = box.value.slice(text.length);
    }
  });

  document.addEventListener("click", ({ target }) => target.matches("#screen #notice") && connection.tell(""));
})();
