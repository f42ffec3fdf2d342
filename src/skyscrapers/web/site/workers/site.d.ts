/** What the builder writes at the top of the service worker. Paths start from the site's top. */
declare const SITE: { version: string; pages: string[]; files: string[]; keptOnUse: string[] };
