import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Viewer } from '../../reports/page/page.ts';
import type { InputOf, Subject } from '../engine/questions.ts';
import { useAnswer } from '../engine/use-answer.ts';
import { fragmentOf, sharedTexts } from '../files/link.ts';
import { embedded } from '../files/sources.ts';
import { Dialog } from './dialog.tsx';

interface Props {
  readonly subject: Subject;
  onClose(): void;
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name.split('/').at(-1) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function Share({ subject, onClose }: Props): JSX.Element {
  const { sources } = subject;
  const [link, setLink] = useState('');
  const [isCopied, setCopied] = useState(false);
  const [wanted, want] = useState<InputOf<'output'>>();
  const { value, answered, status, problems } = useAnswer('output', wanted);
  useEffect(() => {
    void fragmentOf(sources).then((fragment) => setLink(new URL(fragment, location.href).href));
  }, [sources]);
  useEffect(() => {
    if (value !== undefined) download(answered?.viewer ? 'report.html' : 'result.json', value);
  }, [value, answered]);

  const isLocal = location.protocol === 'file:' || ['127.0.0.1', 'localhost'].includes(location.hostname);
  const copy = (): Promise<void> => navigator.clipboard.writeText(link).then(() => setCopied(true));
  return (
    <Dialog title="Share" onClose={onClose}>
      <div class="share">
        <h3>A link</h3>
        {sources.module ? (
          <p>
            This scenario plays {sources.module.file}, and a link never carries code. Send the report, or the files.
          </p>
        ) : (
          <>
            <div class="picker">
              <input
                type="text"
                readOnly
                aria-label="Link"
                value={link}
                onFocus={(event) => event.currentTarget.select()}
              />
              {navigator.clipboard && (
                <button type="button" class="primary" onClick={copy}>
                  {isCopied ? 'Copied' : 'Copy'}
                </button>
              )}
            </div>
            <p class="note">
              The link holds {Object.keys(sharedTexts(sources).files).join(', ')} in its fragment, which no server sees.
              {isLocal && ' A co-author opens it by pasting it into the Gallery of their own workbench.'}
            </p>
          </>
        )}
        <h3>One file</h3>
        <div class="picker">
          <button type="button" onClick={() => want({ ...subject, viewer: embedded<Viewer>('viewer') })}>
            report.html
          </button>
          <button type="button" onClick={() => want({ ...subject })}>
            result.json
          </button>
          {Object.entries(sources.files).map(([name, text]) => (
            <button key={name} type="button" onClick={() => download(name, text)}>
              {name}
            </button>
          ))}
        </div>
        <p class="note">
          {problems?.[0].message ??
            (status === 'working' ? 'Finishing the run…' : 'The report has every chart, and opens offline.')}
        </p>
      </div>
    </Dialog>
  );
}
