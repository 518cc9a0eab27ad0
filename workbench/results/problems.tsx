import type { JSX } from 'preact';
import { plural } from '../../reports/format.ts';
import type { Place, Problem } from '../../sim/errors.ts';

interface Props {
  readonly problems: readonly Problem[];
  onVisit(place: Place): void;
}

const MOST_LISTED = 50;

export function Problems({ problems, onVisit }: Props): JSX.Element {
  return (
    <div class="problems" role="alert">
      <h3>{plural(problems.length, 'problem')}</h3>
      <ul>
        {problems.slice(0, MOST_LISTED).map(({ file, line, column, message }) => (
          <li key={`${file} ${line} ${column} ${message}`}>
            {file && (
              <button type="button" class="link" onClick={() => onVisit({ file, line, column })}>
                {[file, line, column].filter(Boolean).join(':')}
              </button>
            )}{' '}
            {message}
          </li>
        ))}
      </ul>
    </div>
  );
}
