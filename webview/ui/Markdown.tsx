import MarkdownIt, { type Token } from 'markdown-it';
import { createElement, type ComponentChild } from 'preact';
import { useMemo } from 'preact/hooks';
import { isWebLink } from '../../src/protocol/links';
import { goTo } from '../host/navigation';
import { tell } from '../host/requests';

// Tokens become elements one by one. No stored text is ever handed to the browser as HTML.
const parser = new MarkdownIt({ html: false });
parser.validateLink = isWebLink;
parser.disable('image');

const VIEW_OF_PREFIX: Readonly<Record<string, string>> = {
  T: 'board',
  D: 'decisions',
  F: 'failures',
  R: 'references',
  E: 'evidence',
};
const MENTION = /(`[^`\n]+`|https?:\/\/[^\s<>"]*[^\s<>".,;:!?)]|(?<![\w/-])[TDFRE]-\d+(?![\w-]))/;

function Link({ url, children }: { readonly url: string; readonly children?: ComponentChild }) {
  // The editor's own handler for a click on a link would open it a second time.
  function open(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
    tell({ kind: 'openLink', url });
  }
  return (
    <a href={url} title={url} onClick={open}>
      {children}
    </a>
  );
}

function RecordLink({ view, record }: { readonly view: string; readonly record: string }) {
  function open(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
    goTo({ view, record });
  }
  return (
    <a href="#" class="link" onClick={open}>
      {record}
    </a>
  );
}

/** Plain text, in which code spans are set as code, and web addresses and record ids can be followed. */
export function InlineText({ text }: { readonly text: string }) {
  const parts = text.split(MENTION).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith('`')) return <code key={index}>{part.slice(1, -1)}</code>;
    const view = VIEW_OF_PREFIX[part.charAt(0)];
    if (view) return <RecordLink key={index} view={view} record={part} />;
    return isWebLink(part) ? createElement(Link, { key: index, url: part }, part) : part;
  });
  return <>{parts}</>;
}

/** For a title, which is itself clicked: only its code spans are set apart. */
export const TitleText = ({ text }: { readonly text: string }) => (
  <>{text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>
);

export function Markdown({ text }: { readonly text: string }) {
  return <div class="markdown">{useMemo(() => elementsOf(parser.parse(text, {})), [text])}</div>;
}

function elementsOf(tokens: readonly Token[]): ComponentChild[] {
  const top: ComponentChild[] = [];
  const open: { token: Token; children: ComponentChild[] }[] = [];
  const add = (child: ComponentChild): void => void (open.at(-1)?.children ?? top).push(child);
  for (const token of tokens) {
    const closed = token.nesting === -1 ? open.pop() : undefined;
    if (closed) add(containerOf(closed.token, closed.children));
    else if (token.nesting === 1) open.push({ token, children: [] });
    else add(leafOf(token, open.at(-1)?.token.type === 'link_open'));
  }
  return top;
}

function containerOf(token: Token, children: ComponentChild[]): ComponentChild {
  if (token.hidden) return children;
  if (token.type === 'link_open') return <Link url={String(token.attrGet('href'))}>{children}</Link>;
  // A record's own headings rank below those of the page.
  if (token.type === 'heading_open') return <p class="heading">{children}</p>;
  return createElement(token.tag, { start: token.attrGet('start') ?? undefined }, children);
}

function leafOf({ type, content, children }: Token, inLink: boolean): ComponentChild {
  if (children) return elementsOf(children);
  if (type === 'code_inline') return <code>{content}</code>;
  if (type === 'fence' || type === 'code_block') return <pre>{content.trimEnd()}</pre>;
  if (type === 'softbreak') return ' ';
  if (type === 'hardbreak') return <br />;
  if (type === 'hr') return <hr />;
  return inLink ? content : <InlineText text={content} />;
}
