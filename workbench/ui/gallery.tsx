import type { JSX } from 'preact';
import { LINK } from '../files/link.ts';
import { EXAMPLES, fragmentFor, HOME } from '../files/use-workspace.ts';
import { Dialog } from './dialog.tsx';

export function Gallery({ onClose }: { onClose(): void }): JSX.Element {
  const card = (href: string, label: string, title: string, blurb: string): JSX.Element => (
    <a key={href} href={href} onClick={onClose}>
      <span class="system">{label}</span>
      <b>{title}</b>
      <span class="blurb">{blurb}</span>
    </a>
  );
  const openLink = (link: string): void => {
    if (!link.includes(LINK)) return;
    location.assign(link.slice(link.indexOf(LINK)).trim());
    onClose();
  };
  return (
    <Dialog title="Gallery" onClose={onClose}>
      <div class="picker">
        <input
          type="text"
          placeholder="Paste a co-author's link here to open it"
          aria-label="A link to open"
          onInput={(event) => openLink(event.currentTarget.value)}
        />
      </div>
      <div class="gallery">
        {HOME && card('#', 'Your scenario', HOME.main, 'Your edits to it are kept while you look at the examples.')}
        {EXAMPLES.map((example) => card(fragmentFor(example), example.system, example.title, example.blurb))}
      </div>
    </Dialog>
  );
}
