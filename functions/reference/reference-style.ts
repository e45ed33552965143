/** The reference page's only style sheet. It uses system fonts, so that the page loads nothing. */
export const REFERENCE_STYLE = `
:root { color-scheme: light dark; --page: #fdfcf9; --panel: #f3f0e9; --line: #dcd7cb; --text: #22201c;
  --muted: #5f5a50; --link: #1553a8; --good: #17663a; --bad: #ad2118; --other: #7d4e00 }
@media (prefers-color-scheme: dark) {
  :root { --page: #16171a; --panel: #202227; --line: #383b43; --text: #e9e7e2;
    --muted: #a9a7a1; --link: #8ab8ff; --good: #74d69b; --bad: #ff968c; --other: #ecc06a }
}
* { box-sizing: border-box }
body { margin: 0; background: var(--page); color: var(--text); font: 1rem/1.55 system-ui, sans-serif }
a { color: var(--link) }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px }
.skip { position: absolute; top: -4rem; z-index: 1; padding: .5rem 1rem; background: var(--page) }
.skip:focus { top: 0 }
nav { padding: .5rem 1.25rem 2rem; background: var(--panel); font-size: .9rem }
nav ul { margin: 0; padding: 0; list-style: none }
nav a { display: block; padding: .2rem 0; color: inherit; text-decoration: none }
nav a:hover { text-decoration: underline }
nav > ul > li > a { margin-top: 1rem; font-weight: 700 }
main { min-width: 0; max-width: 60rem; padding: 1rem clamp(1rem, 4vw, 3rem) 4rem; overflow-wrap: break-word }
@media screen and (min-width: 60rem) {
  body { display: grid; grid-template-columns: 18rem 1fr }
  nav { position: sticky; top: 0; height: 100vh; overflow-y: auto; border-right: 1px solid var(--line) }
}
@media print { nav { display: none } }
h1 { margin-bottom: 0; font-size: 2.4rem; letter-spacing: -.02em }
h2 { margin-top: 2.5rem }
h3 { margin: 1rem 0 .5rem }
h3 a { color: inherit; text-decoration: none }
h4 { margin: 1.5rem 0 .4rem; color: var(--muted); font-size: .8rem; letter-spacing: .06em; text-transform: uppercase }
article { margin: 1.25rem 0; padding: .25rem 1.25rem 1rem; border: 1px solid var(--line); border-radius: .6rem;
  scroll-margin-top: 1rem }
article:target { border-color: var(--link) }
p { margin: .5rem 0 }
small { color: var(--muted); font-size: .85rem }
code { font: .9em ui-monospace, Menlo, Consolas, monospace }
pre, .route { margin: .5rem 0; padding: .6rem .9rem; border-radius: .4rem; background: var(--panel) }
pre { white-space: pre-wrap }
table { width: 100%; border-collapse: collapse }
th, td { padding: .4rem .6rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top }
dl { margin: .5rem 0 }
dt { padding-top: .4rem; border-top: 1px solid var(--line) }
dt > code:first-child { font-weight: 700 }
dd { margin: 0 0 .4rem 1rem }
dd > p { margin: .15rem 0 }
details { padding: .35rem 0; border-top: 1px solid var(--line) }
summary { cursor: pointer }
.mark { margin-right: .4rem; color: var(--other); font: 700 .9em ui-monospace, Menlo, Consolas, monospace }
.get { color: var(--link) }
.post, .status-2 { color: var(--good) }
.delete, .status-4, .status-5 { color: var(--bad) }
`;
