import { Markup } from './html.js';

/** Light or dark, as the reader's system is. */
export const STYLE = new Markup(`<style>
  :root { color-scheme: light dark; --page: #fff; --text: #1c2128; --muted: #57606a; --line: #d8dee4;
    --card: #f3f5f7; --link: #2563c9; }
  @media screen and (prefers-color-scheme: dark) {
    :root { --page: #16181d; --text: #e6e8ec; --muted: #a0a7b2; --line: #383d46; --card: #23262d; --link: #8ab4ff; }
  }
  body { font: 15px/1.5 system-ui, sans-serif; color: var(--text); background: var(--page);
    max-width: 1080px; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
  h1 { margin-bottom: 0; line-height: 1.2; }
  h2 { margin: 2.2rem 0 0.6rem; border-bottom: 1px solid var(--line); }
  figure { margin: 0; }
  summary { cursor: pointer; }
  pre { white-space: pre-wrap; }
  ul { padding: 0; list-style: none; }
  li { margin: 0.6rem 0; }
  li strong { display: block; }
  nav { display: flex; flex-wrap: wrap; gap: 0.2rem 1.2rem; }
  a { color: var(--link); }
  .muted, figcaption, dt, small { color: var(--muted); }
  strong { color: var(--text); }
  .warning { padding: 0.6rem 1rem; border-left: 4px solid #e0701a; background: #e0701a22; }
  .figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(150px, 1fr)); gap: 0.7rem; margin: 0.8rem 0; }
  .figures div { background: var(--card); border-radius: 8px; padding: 0.6rem 1.1rem; }
  .figures dd { margin: 0; font-size: 1.7rem; font-weight: 600; }
  .charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr)); gap: 1rem; }
  .charts figcaption { color: inherit; font-weight: 600; }
  .key { display: flex; flex-wrap: wrap; gap: 0 1rem; font-size: 0.85rem; }
  .charts .swatch { opacity: 0.7; }
  section > .key { position: sticky; top: 0; padding: 0.3rem 0; background: var(--page); }
  .swatch { display: inline-block; width: 0.9em; height: 0.9em; margin-right: 0.5em;
    border: 1px solid #8886; border-radius: 3px; vertical-align: -0.1em; }

  .wide, .tables { overflow-x: auto; }
  table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
  th, td { padding: 0.15rem 1rem 0.15rem 0; text-align: left; }
  thead th { border-bottom: 1px solid var(--line); vertical-align: bottom; overflow-wrap: normal; }
  tbody th { font-weight: normal; }
  .number { text-align: right; }
  td.number, small { white-space: nowrap; }
  .class-name { display: inline-block; width: min(12rem, 34vw); vertical-align: top; }
  meter { width: 18rem; }
  .tables { display: flex; flex-wrap: wrap; align-items: start; gap: 1.4rem 1.8rem; font-size: 0.875rem; }
  .tables td { overflow-wrap: normal; }
  .runs th, .runs td { min-width: 4.5rem; max-width: 18rem; vertical-align: top; overflow-wrap: break-word; }
  .runs tbody tr:nth-child(even) > * { background: var(--card); }
  .runs tr > :first-child, .confusion tr > :first-child { position: sticky; left: 0; background: var(--page); }
  .confusion { font-size: 0.8rem; white-space: nowrap; }
  .confusion tbody td { min-width: 2.3em; height: 2.3em; padding: 0; border: 1px solid var(--card); text-align: center; }
  .confusion th { padding: 0 0.5em 0 0; border: 0; font-weight: normal; text-align: right; }
  .confusion th span { display: block; max-inline-size: 9em; overflow: hidden; text-overflow: ellipsis; }
  .confusion thead th { padding: 0 0 0.5em; text-align: left; }
  .confusion thead span { margin: auto; writing-mode: vertical-rl; rotate: 180deg; }

  .example { margin-top: 0.8rem; break-inside: avoid; }
  .pictures { display: grid; grid-template-columns: repeat(auto-fit, minmax(170px, 1fr)); gap: 6px; font-size: 0.8rem; }
  .instances { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(420px, 100%), 1fr)); gap: 0.6rem; }
  img { width: 100%; display: block; border-radius: 4px; }
  @media (max-width: 760px) {
    .pictures { grid-template-columns: 1fr 1fr; }
    meter { display: none; }
    .runs { font-size: 0.85rem; }
    .runs th, .runs td { max-width: 8rem; padding-right: 0.5rem; }
    .runs small { display: block; font-size: 0.65rem; }
  }
</style>`);
