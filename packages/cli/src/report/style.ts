import { Markup } from './html.js';

export const STYLE = new Markup(`<style>
  body { font: 15px/1.5 system-ui, sans-serif; color: #1c2128; background: #fff;
    max-width: 1080px; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
  h1 { margin-bottom: 0; }
  h2 { margin: 2.2rem 0 0.6rem; border-bottom: 1px solid #d8dee4; }
  figure { margin: 0; }
  summary { cursor: pointer; margin-top: 2rem; }
  .muted, figcaption, dt { color: #57606a; }
  .figures { display: flex; flex-wrap: wrap; gap: 0.7rem; margin: 0.8rem 0; }
  .figures div { background: #f3f5f7; border-radius: 8px; padding: 0.6rem 1.1rem; }
  .figures dd { margin: 0; font-size: 1.7rem; font-weight: 600; }
  .charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(320px, 1fr)); gap: 1rem; }
  .charts figcaption { color: inherit; font-weight: 600; }
  table { border-collapse: collapse; }
  th, td { padding: 0.15rem 1rem 0.15rem 0; text-align: left; }
  .number { text-align: right; font-variant-numeric: tabular-nums; }
  .swatch { display: inline-block; width: 0.9em; height: 0.9em; margin-right: 0.5em;
    border: 1px solid #0003; border-radius: 3px; vertical-align: -0.1em; }
  th { border-bottom: 1px solid #d8dee4; vertical-align: bottom; overflow-wrap: normal; }
  td.number { white-space: nowrap; }
  .class-name { display: inline-block; width: min(12rem, 30vw); vertical-align: top; }
  meter { width: min(18rem, 15vw); }
  .tables { display: flex; flex-wrap: wrap; align-items: start; gap: 1.4rem 1.8rem; overflow-x: auto;
    font-size: 0.875rem; }
  .tables td { overflow-wrap: normal; }
  .key { display: flex; flex-wrap: wrap; gap: 0 1rem; font-size: 0.85rem; }
  .key .swatch { opacity: 0.7; }
  .pictures { display: grid; grid-template-columns: repeat(4, 1fr); gap: 6px; margin-top: 0.6rem; }
  .instances { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(420px, 100%), 1fr)); gap: 0.6rem; }
  .pictures img, .instances img { width: 100%; display: block; border-radius: 4px; }
</style>`);
