import type { Plugin } from 'vite';

/** Styles may be inline because Radix writes some; the art is `data:` images. */
const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, so that it holds on any static host. */
export function securityPolicy(): Plugin {
  const attrs = { 'http-equiv': 'Content-Security-Policy', content: POLICY };
  return {
    name: 'security-policy',
    apply: 'build',
    transformIndexHtml: (html, { path }) =>
      path === '/index.html' ? [{ tag: 'meta', attrs }] : html,
  };
}
