/** Each row may import the rows below it. */
const LAYERS = [
  ['app', 'cli'],
  ['ui'],
  ['stage'],
  ['flow'],
  ['play', 'bots', 'checks'],
  ['save'],
  ['replay', 'kpi', 'art', 'audio', 'text'],
  ['content', 'scene'],
  ['rules'],
];

const RULE_LAYERS = [
  ['hall'],
  ['expedition', 'frontier', 'trials'],
  ['run', 'showdown'],
  ['battle', 'duel'],
  ['cards', 'heroes'],
  ['effects'],
  ['core'],
];

/** Screens, over the parts that they share, over the kit. */
const UI_LAYERS = [
  ['shell', 'inspector'],
  ['hall'],
  ['expedition', 'frontier', 'trials', 'credits'],
  ['replay', 'report'],
  ['battle'],
  ['showdown'],
  ['duel'],
  ['menu'],
  ['codex', 'settings'],
  ['oaths'],
  ['score'],
  ['heroes', 'enemies', 'run'],
  ['potions'],
  ['cards'],
  ['scenery'],
  ['kit'],
];

/** The only files that may import the catalogue or its hash. All others are handed them. */
const COMPOSITION_ROOTS = [
  'src/app/loadCatalogue.ts',
  'src/app/loadContent.ts',
  'src/cli/sim.ts',
  'src/cli/players.ts',
  'src/cli/balance/measureBalance.ts',
  'src/content/rulesHash.ts',
  'src/content/glyphNames.ts',
];

/** Forbids every folder to import a sibling or a folder above it. */
function downwardOnly(root, layers) {
  return layers.flatMap((row, depth) =>
    row.flatMap((folder) => {
      const barred = layers
        .slice(0, depth + 1)
        .flat()
        .filter((other) => other !== folder);
      return {
        name: `${folder}-imports-downward`,
        severity: 'error',
        from: { path: `^${root}/${folder}/` },
        to: { path: `^${root}/(${barred.join('|')})/` },
      };
    }),
  );
}

module.exports = {
  forbidden: [
    ...downwardOnly('src', LAYERS),
    ...downwardOnly('src/rules', RULE_LAYERS),
    ...downwardOnly('src/ui', UI_LAYERS),
    {
      name: 'every-ui-folder-has-a-layer',
      severity: 'error',
      from: {},
      to: { path: '^src/ui/', pathNot: `^src/ui/(${UI_LAYERS.flat().join('|')})/` },
    },
    {
      name: 'the-catalogue-is-handed-in',
      severity: 'error',
      from: { pathNot: COMPOSITION_ROOTS },
      to: { path: '^src/content/(catalogue|rulesHash)\\.ts$' },
    },
    {
      name: 'the-stage-and-the-viewer-draw-from-scenes',
      severity: 'error',
      from: { path: '^src/(stage|ui/replay)/' },
      to: {
        path: '^src/(rules/(battle/(battle|state|units|simulation)|duel/|catalogue)|play/battle/session)',
      },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
    {
      name: 'react-stays-in-the-views',
      severity: 'error',
      from: { pathNot: '^src/(app|ui|stage)/' },
      to: { path: 'node_modules/(react|react-dom|react-konva|konva|@xstate/react)/' },
    },
    {
      name: 'xstate-stays-above-play',
      severity: 'error',
      from: { pathNot: '^src/(app|cli|ui|flow)/' },
      to: { path: 'node_modules/xstate/' },
    },
    {
      name: 'node-stays-in-the-cli',
      severity: 'error',
      from: { pathNot: '^src/cli/' },
      to: { dependencyTypes: ['core'] },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^virtual:' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
