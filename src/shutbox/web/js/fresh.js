/** Loads the page anew from the server, past the service worker's copy. Never returns. */
export async function reloadAfresh() {
  try {
    await (await caches.open("shutbox")).delete("/");
  } catch {}
  location.reload();
  return new Promise(() => {});
}
