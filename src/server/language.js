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
  const browsers = navigator.languages.map(ours).find(Boolean) ?? tags[0];
  root.dataset.browserLanguage = browsers;
  root.dataset.locale = navigator.languages.find((asked) => ours(asked) === language) ?? language;

  // Where storage is blocked, the menu leaves the choice in the history's entry.
  let chosen = history.state?.language;
  try {
    chosen ??= JSON.parse(localStorage.getItem("fourfall.language") ?? "{}").tag;
  } catch {
    // No choice is known.
  }
  const tagged = () => tags.slice(1).find((tag) => `${location.pathname}/`.startsWith(`${site}/${tag}/`));
  const home = (/** @type {string | undefined} */ tag) => (tag && tag !== tags[0] ? `${site}/${tag}` : site);
  const at = (/** @type {string | undefined} */ tag, page = location.pathname.slice(home(tagged()).length) || "/") => home(tag) + page;
  const whole = (/** @type {string} */ path) => location.origin + path + location.search + location.hash;
  const takeOwnTag = () => {
    if (tagged() || language !== tags[0]) history.replaceState(history.state, "", whole(at(language)));
  };

  chosen = tags.find((tag) => tag === chosen);
  const wanted = chosen ?? tagged() ?? browsers;
  // The right address can bring the wrong language. A file host has one page for all that is missing, and
  // offline, a language that is kept stands in for one that is not.
  const ways = [at(wanted), at(wanted, notFound), ...(chosen || language === browsers ? [] : [at(browsers)])];
  const way = ways.find((path) => path !== location.pathname && `${path}/` !== location.pathname);
  if (wanted !== language && way) {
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
