// Picks the page's language, and redirects if this page is in another one. It is inlined so that it
// runs before the first paint, and it works without a server.
try {
  const root = document.documentElement;
  const { site = "", language, notFound } = root.dataset;
  const links = /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll("link[hreflang][title]"));
  const tags = [...links].map((link) => link.hreflang);

  /** A tag's language and script, so that zh-CN matches zh-Hans, and pt-BR matches pt. */
  const languageAndScript = (/** @type {string} */ tag) => {
    try {
      const { language, script } = new Intl.Locale(tag).maximize();
      return `${language}-${script}`;
    } catch {
      return tag;
    }
  };
  const supportedTag = (/** @type {string} */ requested) => tags.find((tag) => languageAndScript(tag) === languageAndScript(requested));
  // Ignore a bare `zh` after `zh-TW`, since it isn't a request for another script.
  // src/server/site/negotiation.rs has the same rule.
  const preferredTags = navigator.languages.filter((tag, index, all) => !all.slice(0, index).some((earlier) => earlier.startsWith(`${tag}-`)));
  const browserTag = preferredTags.map(supportedTag).find(Boolean) ?? tags[0];
  root.dataset.browserLanguage = browserTag;
  root.dataset.locale = navigator.languages.find((tag) => supportedTag(tag) === language) ?? language;

  // If storage is blocked, the language menu saves the choice in `history.state` instead.
  let chosenTag = history.state?.language;
  try {
    chosenTag ??= JSON.parse(localStorage.getItem("fourfall.language") ?? "{}").tag;
  } catch {
    // Storage is blocked or its value is invalid, so there is no saved choice.
  }
  // The URL may use any tag for the language, as people type them: /en/, /zh/ or /pt-br/.
  const typedTag = () => location.pathname.slice(site.length).split("/")[1] ?? "";
  const pathTag = () => supportedTag(typedTag());
  const homePath = (/** @type {string | undefined} */ tag) => (tag && tag !== tags[0] ? `${site}/${tag}` : site);
  const pathIn = (/** @type {string | undefined} */ tag, page = location.pathname.slice(site.length + (pathTag() ? typedTag().length + 1 : 0)) || "/") => homePath(tag) + page;
  const fullUrl = (/** @type {string} */ path) => location.origin + path + location.search + location.hash;
  const normalizeUrl = () => {
    // The default language's URLs have no tag, so `history.state` records that it was requested.
    const state = pathTag() === tags[0] && language === tags[0] ? { ...history.state, language } : history.state;
    if (pathTag() || language !== tags[0]) history.replaceState(state, "", fullUrl(pathIn(language)));
  };

  chosenTag = tags.find((tag) => tag === chosenTag);
  const wantedTag = chosenTag ?? pathTag() ?? browserTag;
  // The right URL can still serve the wrong language: a static host has a single 404 page, and
  // offline the service worker falls back to a cached language. So redirect to the first candidate
  // that isn't the current URL.
  const candidates = [pathIn(wantedTag), pathIn(wantedTag, notFound), ...(chosenTag || language === browserTag ? [] : [pathIn(browserTag)])];
  const redirectPath = candidates.find((path) => path !== location.pathname && `${path}/` !== location.pathname);
  // A static host only has pages under the site's own spelling of each tag.
  const isMisspelt = notFound && pathTag() && homePath(pathTag()) !== `${site}/${typedTag()}`;
  if ((wantedTag !== language || isMisspelt) && redirectPath) {
    root.dataset.leaving = "";
    location.replace(fullUrl(redirectPath));
  } else {
    normalizeUrl();
    // Earlier history entries may have the previous language's URLs. This listener runs before the
    // router's.
    addEventListener("popstate", normalizeUrl);
  }
} catch {
  // The browser is too old. too-old.js shows the message.
}
