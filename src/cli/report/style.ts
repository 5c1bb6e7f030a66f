import { INK, PALETTE } from '../../art/kit/palette';

export const STYLE = `
body { max-width: 1240px; margin: 0 auto; padding: 24px; font: 15px/1.4 system-ui, sans-serif;
  color: ${INK}; background: ${PALETTE.bone}; }
h1 { margin: 0 0 12px; }
h2 { margin: 32px 0 12px; border-bottom: 3px solid ${PALETTE.wood}; }
h3 { margin: 0; font-size: 17px; color: ${INK}; }
dl { display: flex; flex-wrap: wrap; gap: 8px 32px; margin: 0; }
dt, figcaption { font-size: 13px; color: ${PALETTE.woodDark}; }
dd { margin: 0; font-size: 19px; font-weight: bold; white-space: pre-wrap; overflow-wrap: anywhere; }
.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(480px, 100%), 1fr));
  gap: 16px; }
figure { margin: 0; padding: 14px; border-radius: 8px; background: #fff; break-inside: avoid; }
figcaption { margin-bottom: 10px; }
figure svg { width: 100%; }
.long { max-height: 420px; overflow-y: auto; }
table { width: 100%; border-collapse: collapse; font-size: 13px; }
th { position: sticky; top: 0; background: ${PALETTE.paper}; }
th, td { padding: 2px 8px; text-align: right; font-variant-numeric: tabular-nums; }
th:first-child, td:first-child { text-align: left; }
`;
