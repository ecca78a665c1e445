// A browser's translator puts a <font> in the place of each text. The app holds on to the text, and would go on
// writing to a node that is no longer in the page.

/** Hydration expects the server's nodes. The translator comes back for those that change. */
export function undoTranslation() {
  for (const font of document.querySelectorAll("font")) font.replaceWith(font.textContent ?? "");
}

/** Keeps each text in the page, empty, before its translation, which goes when the app changes or removes the text. */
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
