// Inline, so that a page in the wrong language gives way before it is painted. It needs no server.
try {
  const root = document.documentElement;
  const { site = "", language, notFound } = root.dataset;
  const links = /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll("link[hreflang][title]"));
  const tags = [...links].map((link) => link.hreflang);

  /** A language and its script, so that zh-CN finds zh-Hans, and pt-BR finds pt. */
  const languageAndScript = (/** @type {string} */ tag) => {
    try {
      const { language, script } = new Intl.Locale(tag).maximize();
      return `${language}-${script}`;
    } catch {
      return tag;
    }
  };
  const supportedTag = (/** @type {string} */ requested) => tags.find((tag) => languageAndScript(tag) === languageAndScript(requested));
  // A bare `zh` after `zh-TW` is no request for another script (as in negotiation.rs).
  const preferredTags = navigator.languages.filter((tag, index, all) => !all.slice(0, index).some((earlier) => earlier.startsWith(`${tag}-`)));
  const browserTag = preferredTags.map(supportedTag).find(Boolean) ?? tags[0];
  root.dataset.browserLanguage = browserTag;
  root.dataset.locale = navigator.languages.find((tag) => supportedTag(tag) === language) ?? language;

  // Where storage is blocked, the menu leaves the choice in the history's entry.
  let chosenTag = history.state?.language;
  try {
    chosenTag ??= JSON.parse(localStorage.getItem("fourfall.language") ?? "{}").tag;
  } catch {
    // No choice is known.
  }
  // The address may have any tag for the language, as people type them: /en/, /zh/ or /pt-br/.
  const typedTag = () => location.pathname.slice(site.length).split("/")[1] ?? "";
  const pathTag = () => supportedTag(typedTag());
  const homePath = (/** @type {string | undefined} */ tag) => (tag && tag !== tags[0] ? `${site}/${tag}` : site);
  const pathIn = (/** @type {string | undefined} */ tag, page = location.pathname.slice(site.length + (pathTag() ? typedTag().length + 1 : 0)) || "/") => homePath(tag) + page;
  const fullUrl = (/** @type {string} */ path) => location.origin + path + location.search + location.hash;
  const normalizeUrl = () => {
    // The first language's own address has no tag, so the history's entry has to remember that it was asked for.
    const state = pathTag() === tags[0] && language === tags[0] ? { ...history.state, language } : history.state;
    if (pathTag() || language !== tags[0]) history.replaceState(state, "", fullUrl(pathIn(language)));
  };

  chosenTag = tags.find((tag) => tag === chosenTag);
  const wantedTag = chosenTag ?? pathTag() ?? browserTag;
  // The right address can bring the wrong language. A file host has one page for all that is missing, and
  // offline, a language that is kept stands in for one that is not.
  const candidates = [pathIn(wantedTag), pathIn(wantedTag, notFound), ...(chosenTag || language === browserTag ? [] : [pathIn(browserTag)])];
  const redirectPath = candidates.find((path) => path !== location.pathname && `${path}/` !== location.pathname);
  // A file host knows only our own spelling of a tag.
  const isMisspelt = notFound && pathTag() && homePath(pathTag()) !== `${site}/${typedTag()}`;
  if ((wantedTag !== language || isMisspelt) && redirectPath) {
    root.dataset.leaving = "";
    location.replace(fullUrl(redirectPath));
  } else {
    normalizeUrl();
    // Earlier entries of the history may be in the language before. This hears of them before the router does.
    addEventListener("popstate", normalizeUrl);
  }
} catch {
  // The browser is too old, and will be told so.
}
