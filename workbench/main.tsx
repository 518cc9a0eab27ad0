import { type JSX, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useWorkspace } from './files/use-workspace.ts';
import { Bench } from './ui/bench.tsx';

const MESSAGE_MS = 10_000;

function App(): JSX.Element {
  const [message, setMessage] = useState('');
  const desk = useWorkspace(setMessage);
  const { workspace } = desk;
  useEffect(() => {
    const timer = setTimeout(() => setMessage(''), MESSAGE_MS);
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <>
      {workspace && <Bench key={workspace.key} desk={desk} workspace={workspace} notify={setMessage} />}
      {message && (
        <button type="button" class="toast" onClick={() => setMessage('')}>
          <span role="alert">{message}</span>
        </button>
      )}
    </>
  );
}

render(<App />, document.getElementById('app') as HTMLElement);
