// Tells the server which journal lines and pictures the page has, so that it need not send them again.
function keptHeader() {
  const ids = [...document.querySelectorAll("#screen :is(.line, .picture)")].map((element) => element.id);
  return { "Chamberlain-Kept": ids.join(" ") };
}

document.addEventListener("htmx:config:request", (event) => Object.assign(event.detail.ctx.request.headers, keptHeader()));
