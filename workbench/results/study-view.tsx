import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { chartsOf } from '../../reports/charts/charts-of.ts';
import { headlineOf } from '../../reports/page/page.ts';
import { blocksHtml } from '../../reports/page/parts.ts';
import { summaryOf } from '../../reports/summary.ts';
import type { Subject } from '../engine/questions.ts';
import { type Answer, useAnswer } from '../engine/use-answer.ts';
import { Figures, Markup } from './figure.tsx';

type Long = 'tune' | 'sensitivity';

export interface Study<Asked extends Long> extends Answer<Asked> {
  /** The scenario has changed since the answer. */
  readonly isOld: boolean;
  begin(): void;
}

/** A study that is too long to follow every edit, and runs when it is asked to. */
export function useStudy<Asked extends Long>(question: Asked, subject: Subject): Study<Asked> {
  const [asked, setAsked] = useState<Subject>();
  const answer = useAnswer(question, asked);
  const isOld = answer.value !== undefined && answer.answered?.sources !== subject.sources;
  return { ...answer, isOld, begin: () => setAsked({ ...subject }) };
}

interface Props {
  readonly study: Study<'tune'> | Study<'sensitivity'>;
  /** What the button that starts it says. With none, it cannot start. */
  readonly action: string | undefined;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

export function StudyView({ study, action, children }: Props): JSX.Element {
  const { value: result, status, progress, problems } = study;
  const shown = useMemo(() => {
    if (result === undefined) return undefined;
    const headline = headlineOf(result);
    const blocks = summaryOf(result).map(({ heading: _heading, ...block }) => ({
      ...block,
      text: block.text === headline ? undefined : block.text,
    }));
    // Tuning's answer is its table of values, which the charts only explain.
    const leading = result.study === 'tune' ? blocks.splice(1, 1) : [];
    return (
      <>
        <p class="headline">{headline}</p>
        {leading.length > 0 && <Markup content={blocksHtml(leading)} />}
        <Figures charts={chartsOf(result)} />
        <Markup content={blocksHtml(blocks)} />
      </>
    );
  }, [result]);

  const working = (
    <div class="picker working">
      <progress aria-label="The study" value={progress ? progress.done / progress.total : 0} />
      <button type="button" onClick={study.stop}>
        Cancel
      </button>
    </div>
  );
  const resting = (
    <div class="picker">
      {action && (
        <button type="button" class={result ? '' : 'primary'} onClick={study.begin}>
          {result ? `${action} again` : action}
        </button>
      )}
      {children}
    </div>
  );
  return (
    <>
      {status === 'working' ? working : resting}
      {study.isOld && <p class="note">The text has changed since this was worked out.</p>}
      {problems ? <p class="fault">{problems.map(({ message }) => message).join('\n')}</p> : shown}
    </>
  );
}
