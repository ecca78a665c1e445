// The types of the globals that the server prepends to scripts.
/** The pages and files of one language. `home` is the prefix of their paths. */
type SiteLocale = { tag: string; home: string; pages: string[]; files: string[] };
/** The manifest of this version of the site. The server prepends it to `sw.js`. */
declare const SITE: { version: string; base: string; files: string[]; book: string; editions: SiteLocale[]; notFound: string };
/** The opening book's URL. The server prepends it to `solver-worker.js`. */
declare const BOOK: string;
