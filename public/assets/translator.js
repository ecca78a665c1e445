// Keeps the app working under a browser's page translation. The translator replaces each text node
// with a <font> element, but Leptos keeps its reference to the text node and would go on updating a
// detached node.

/**
 * Turns the <font> elements back into text nodes, which hydration expects. The translator
 * translates changed nodes again.
 */
export function undoTranslation() {
  for (const font of document.querySelectorAll("font")) font.replaceWith(font.textContent ?? "");
}

/**
 * Puts each replaced text node back, emptied, in front of its translation. The translation is
 * removed when the app changes or removes that text node.
 */
export function liveWithTranslation() {
  /** @type {WeakMap<Node, Element>} */
  const translations = new WeakMap();
  /** @type {WeakMap<Node, [Text, string]>} */
  const originals = new WeakMap();
  const removeTranslation = (/** @type {Node} */ text) => {
    translations.get(text)?.remove();
    translations.delete(text);
  };
  /** @returns {node is Element} */
  const isNewFont = (/** @type {Node | null} */ node) => node?.nodeName === "FONT" && !originals.has(node);

  const observer = new MutationObserver((mutations) => {
    for (const { type, target, addedNodes, removedNodes, previousSibling, nextSibling } of mutations) {
      if (type === "characterData") removeTranslation(target);
      for (const node of removedNodes) {
        const [font, [text, originalText] = []] = [[...addedNodes, previousSibling, nextSibling].find(isNewFont), originals.get(node) ?? []];
        if (translations.has(node)) {
          if (!node.isConnected) removeTranslation(node);
        } else if (node instanceof Text && font) {
          originals.set(font, [node, node.data]);
          translations.set(node, font);
          node.data = "";
          font.before(node);
        } else if (text && translations.delete(text)) {
          // The translator has been turned off.
          for (const added of addedNodes) if (added !== text) added.parentNode?.removeChild(added);
          text.data = originalText ?? "";
        }
      }
    }
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}
