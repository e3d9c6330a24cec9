/**
 * Runs before anything else, and says why if the page can't. It stands in the shell itself and keeps
 * to ES5, so that it runs in any browser, and where a host's scripts don't.
 */

var page = document.documentElement;
var arrived = true;

// A host may answer /box with the page in /box/. A redirect would loop on one that strips slashes.
if (page.hasAttribute("data-one-page") && !/\/(index|[^/]*\.html?)?$/i.test(location.pathname))
  history.replaceState(history.state, "", location.href.replace(/^[^?#]*/, "$&/"));

addEventListener(
  "error",
  (event) => {
    if (event.target === mainScript()) arrived = false;
  },
  true,
);

addEventListener("load", () => {
  if (location.protocol === "file:") explain("file");
  else if (!window.CSS || !CSS.supports("container-type", "size")) explain("browser");
  else if (!arrived) fetch(mainScript().src).then(explainAnswer, explainAnswer);
  else if (!page.hasAttribute("data-started")) explain("browser");
});

function mainScript() {
  return /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]"));
}

/** A sign-in page may have come in the script's place. @param {Partial<Response>} answer */
function explainAnswer(answer) {
  var type = answer.headers && answer.ok && `${answer.headers.get("Content-Type")}`;
  // Only a site of plain files depends on its host for that.
  var mistyped = page.hasAttribute("data-one-page") && type && !/script|html/.test(type);
  explain(mistyped ? "type" : "missing");
}

/** @param {"file" | "browser" | "type" | "missing"} cause */
function explain(cause) {
  var unfit = /** @type {HTMLElement} */ (document.getElementById("unfit"));
  var retry = unfit.getElementsByTagName("button")[0];
  unfit.getElementsByTagName("p")[0].textContent = unfit.getAttribute(`data-${cause}`);
  retry.hidden = cause !== "missing";
  retry.onclick = () => {
    location.reload();
  };
  unfit.hidden = false;
  [].forEach.call(document.querySelectorAll("main"), (/** @type {HTMLElement} */ main) => {
    main.hidden = true;
  });
}
