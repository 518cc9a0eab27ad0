import type { JSX } from 'preact';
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
  return (
    <Dialog title="Gallery" onClose={onClose}>
      <div class="gallery">
        {HOME && card('#', 'Your scenario', HOME.main, 'Your edits to it are kept while you look at the examples.')}
        {EXAMPLES.map((example) => card(fragmentFor(example), example.system, example.title, example.blurb))}
      </div>
    </Dialog>
  );
}
