/** The pages and files of one language. `home` is what their paths begin with. */
type SiteLocale = { tag: string; home: string; pages: string[]; files: string[] };
/** What this version of the site consists of. The server puts it at the top of `sw.js`. */
declare const SITE: { version: string; base: string; files: string[]; book: string; editions: SiteLocale[]; notFound: string };
/** The book's address. The server puts it at the top of `solver-worker.js`. */
declare const BOOK: string;
