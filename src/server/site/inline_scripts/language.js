// Inline, so that a page in the wrong language gives way before it is painted. It needs no server.
try {
  const root = document.documentElement;
  const { site = "", language, notFound } = root.dataset;
  const links = /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll("link[hreflang][title]"));
  const tags = [...links].map((link) => link.hreflang);

  /** A language and its script, so that zh-CN finds zh-Hans, and pt-BR finds pt. */
  const kind = (/** @type {string} */ tag) => {
    try {
      const { language, script } = new Intl.Locale(tag).maximize();
      return `${language}-${script}`;
    } catch {
      return tag;
    }
  };
  const ours = (/** @type {string} */ asked) => tags.find((tag) => kind(tag) === kind(asked));
  // A bare `zh` after `zh-TW` is no request for another script (as in negotiation.rs).
  const asked = navigator.languages.filter((tag, index, all) => !all.slice(0, index).some((earlier) => earlier.startsWith(`${tag}-`)));
  const browsers = asked.map(ours).find(Boolean) ?? tags[0];
  root.dataset.browserLanguage = browsers;
  root.dataset.locale = navigator.languages.find((asked) => ours(asked) === language) ?? language;

  // Where storage is blocked, the menu leaves the choice in the history's entry.
  let chosen = history.state?.language;
  try {
    chosen ??= JSON.parse(localStorage.getItem("fourfall.language") ?? "{}").tag;
  } catch {
    // No choice is known.
  }
  // The address may have any tag for the language, as people type them: /en/, /zh/ or /pt-br/.
  const typedTag = () => location.pathname.slice(site.length).split("/")[1] ?? "";
  const tagged = () => ours(typedTag());
  const home = (/** @type {string | undefined} */ tag) => (tag && tag !== tags[0] ? `${site}/${tag}` : site);
  const at = (/** @type {string | undefined} */ tag, page = location.pathname.slice(site.length + (tagged() ? typedTag().length + 1 : 0)) || "/") => home(tag) + page;
  const whole = (/** @type {string} */ path) => location.origin + path + location.search + location.hash;
  const takeOwnTag = () => {
    // The first language's own address has no tag, so the history's entry has to remember that it was asked for.
    const state = tagged() === tags[0] && language === tags[0] ? { ...history.state, language } : history.state;
    if (tagged() || language !== tags[0]) history.replaceState(state, "", whole(at(language)));
  };

  chosen = tags.find((tag) => tag === chosen);
  const wanted = chosen ?? tagged() ?? browsers;
  // The right address can bring the wrong language. A file host has one page for all that is missing, and
  // offline, a language that is kept stands in for one that is not.
  const ways = [at(wanted), at(wanted, notFound), ...(chosen || language === browsers ? [] : [at(browsers)])];
  const way = ways.find((path) => path !== location.pathname && `${path}/` !== location.pathname);
  // A file host knows only our own spelling of a tag.
  const isMisspelt = notFound && tagged() && home(tagged()) !== `${site}/${typedTag()}`;
  if ((wanted !== language || isMisspelt) && way) {
    root.dataset.leaving = "";
    location.replace(whole(way));
  } else {
    takeOwnTag();
    // Earlier entries of the history may be in the language before. This hears of them before the router does.
    addEventListener("popstate", takeOwnTag);
  }
} catch {
  // The browser is too old, and will be told so.
}
