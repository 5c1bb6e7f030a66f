// One line for each language, named by its tag. Settings lists them in the order of their tags.
export { english as en } from './en/language';
export { korean as ko } from './ko/language';
