import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const UNPORTABLE_MATH = ['random', 'sin', 'cos', 'tan', 'atan2', 'pow', 'exp', 'log', 'hypot'];
const OUTSIDE_WORLD = ['window', 'document', 'localStorage', 'Date', 'performance', 'setTimeout'];

export default defineConfig(
  { ignores: ['dist', 'test-results', 'src/replay/releases/*/'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/no-empty-object-type': [
        'error',
        { allowInterfaces: 'with-single-extends' },
      ],
    },
  },
  { files: ['**/*.cjs'], languageOptions: { sourceType: 'commonjs' } },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['src/**'],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
      'no-nested-ternary': 'error',
    },
  },
  {
    // The same commands must give the same state in every browser and in Node.
    files: ['src/rules/**', 'src/content/**', 'src/bots/**'],
    rules: {
      'no-restricted-globals': ['error', ...OUTSIDE_WORLD],
      'no-restricted-properties': [
        'error',
        ...UNPORTABLE_MATH.map((property) => ({ object: 'Math', property })),
      ],
      'no-restricted-syntax': ['error', 'BinaryExpression[operator="**"]'],
    },
  },
);
