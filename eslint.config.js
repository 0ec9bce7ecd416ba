import path from 'node:path';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** A folder imports only from the rows above its own. */
const LAYERS = [
  ['assets'],
  ['components'],
  ['systems/model'],
  ['input', 'ai', 'physics', 'collision-damage', 'progress', 'hud'].map((s) => `systems/${s}`),
  ['systems'],
  ['src/formats'],
  ['src/circuit', 'src/layout'],
  ['src/race'],
  ['src/profile', 'src/net'],
  ['src/text'],
  ['src/render', 'src/audio', 'src/menus', 'src/platform', 'src/server'],
  ['src/debug', 'src/editor', 'src/cli'],
  ['src/app'],
  ['src'],
];

const FOLDERS = LAYERS.flatMap((row, level) => row.map((name) => ({ name, level }))).sort(
  (a, b) => b.name.length - a.name.length,
);

function folderOf(file) {
  const relative = path.relative(import.meta.dirname, file).replaceAll(path.sep, '/');
  return FOLDERS.find(({ name }) => `${relative}/`.startsWith(`${name}/`));
}

const oneWayImports = {
  create(context) {
    const from = folderOf(context.filename);
    const check = ({ source }) => {
      if (typeof source?.value !== 'string' || !source.value.startsWith('.')) return;
      const to = folderOf(path.resolve(path.dirname(context.filename), source.value));
      if (to === from || (to && to.level < from.level)) return;
      context.report({ node: source, message: `${from.name} may not import ${source.value}.` });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      TSImportType: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

const SOURCE = ['{components,systems,src}/**/*.{ts,tsx}'];
const SIMULATION = ['{components,systems,src/formats,src/circuit,src/race}/**/*.ts'];
const PURE = [...SIMULATION, 'src/{layout,net,profile}/**/*.ts'];

const ENGINE_DEPENDENT =
  'sin cos tan asin acos atan atan2 sinh cosh tanh exp expm1 log log2 log10 log1p pow cbrt hypot';
const SAME_BITS = 'Its result differs between JavaScript engines: use systems/model/trig.';
const NO_RANDOM = { object: 'Math', property: 'random', message: 'Use systems/model/random.' };
const NO_MODULE_STATE = {
  selector: ":matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration[kind='let']",
  message: 'Module-level state would be shared between races.',
};

const NO_ENGLISH_REFUSAL = {
  selector: "NewExpression[callee.name='BadInput'] > :matches(Literal, TemplateLiteral)",
  message: 'Only the command line and the debug panel may refuse in English: use message().',
};

const WORD = '/[A-Za-z]/';
const READ_ATTRIBUTE =
  'JSXAttribute[name.name=/^(aria-label|title|placeholder|alt|label|subtitle|verb|note)$/]';
const SHOWN = `:matches(JSXElement, JSXFragment, ${READ_ATTRIBUTE}) > JSXExpressionContainer`;
const CHOICE = ':matches(ConditionalExpression, LogicalExpression)';
const NO_LITERAL_TEXT = [
  `JSXText[value=${WORD}]`,
  `${READ_ATTRIBUTE} > Literal[value=${WORD}]`,
  ...[SHOWN, `${SHOWN} > ${CHOICE}`, `${SHOWN} > ${CHOICE} > ${CHOICE}`].flatMap((parent) => [
    `${parent} > Literal[raw=/^['"].*[A-Za-z]/]`,
    `${parent} > TemplateLiteral > TemplateElement[value.raw=${WORD}]`,
  ]),
].map((selector) => ({ selector, message: 'What a player reads belongs in assets/text/en.json.' }));

export default defineConfig(
  {
    ignores: [
      '.earlier',
      'dist',
      'dist-cli',
      'screenshots',
      'test-results',
      '**/migration/version-1.js',
    ],
  },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: SOURCE,
    plugins: { layers: { rules: { 'one-way-imports': oneWayImports } } },
    rules: {
      'layers/one-way-imports': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-syntax': ['error', NO_MODULE_STATE],
    },
  },
  {
    files: SOURCE,
    ignores: ['systems/physics/**'],
    rules: { 'no-restricted-imports': ['error', 'matter-js'] },
  },
  {
    files: SOURCE,
    ignores: ['src/{cli,server,debug}/**'],
    rules: { 'no-restricted-syntax': ['error', NO_MODULE_STATE, NO_ENGLISH_REFUSAL] },
  },
  {
    files: ['src/{menus,editor}/**/*.tsx'],
    rules: {
      'no-restricted-syntax': ['error', NO_MODULE_STATE, NO_ENGLISH_REFUSAL, ...NO_LITERAL_TEXT],
    },
  },
  {
    files: PURE,
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance'],
      'no-restricted-properties': ['error', NO_RANDOM],
    },
  },
  {
    files: SIMULATION,
    rules: {
      'no-restricted-properties': [
        'error',
        NO_RANDOM,
        ...ENGINE_DEPENDENT.split(' ').map((property) => ({
          object: 'Math',
          property,
          message: SAME_BITS,
        })),
      ],
      'no-restricted-syntax': [
        'error',
        NO_MODULE_STATE,
        NO_ENGLISH_REFUSAL,
        { selector: '[operator="**"], [operator="**="]', message: SAME_BITS },
      ],
    },
  },
);
