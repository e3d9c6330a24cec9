// Gives every label that is cut short, broken inside a word, or spills out of its place.
(() => {
  // The widest name is wider than a phone, so it may be broken or end in an ellipsis.
  const WIDEST = "W".repeat(24);
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());

  function breaksAWord(node) {
    const texts = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      for (const { 0: word, index } of texts.currentNode.data.matchAll(/\p{L}{2,}/gu)) {
        if (word === WIDEST) continue;
        const range = new Range();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        if (new Set([...range.getClientRects()].map((line) => line.top)).size > 1) return true;
      }
    }
    return false;
  }

  function spills(node) {
    if (node.textContent.includes(WIDEST) && getComputedStyle(node).textOverflow === "ellipsis")
      return false;
    const range = new Range();
    range.selectNodeContents(node);
    const [text, room] = [range.getBoundingClientRect(), node.getBoundingClientRect()];
    const tooTall = node.matches(".button, #status, #question p") && text.height > room.height + 3;
    return tooTall || text.left < room.left - 1 || text.right > room.right + 1;
  }

  const labels = shown(
    ".button, #status, #question p, label, h1, h2, .figures p, #slate :is(th, td), #ways, .extras",
  );
  return labels
    .filter((node) => node.textContent && (breaksAWord(node) || spills(node)))
    .map((node) => node.textContent.trim());
})();
