// The rules in plain words: beside the table as they are drawn, and as a page to print.

import { useMemo } from 'preact/hooks';
import { escapeText, tag } from '../../../../render/markup.js';
import { handoutPage } from '../../../../render/rules/handout.js';
import { plainRules } from '../../../../render/rules/plain-rules.js';
import { rulesMarkup } from '../../../../render/rules/print.js';
import { download } from '../../downloads.js';
import { messageOf } from '../../work/reading.js';
import { problems, reading } from '../../work/store.js';
import { goTo } from '../../work/view.js';
import { Markup } from '../controls.js';
import { Printable } from '../printable.js';

/** Wording goes through later rounds and other rolls, where an expression may fail that the first did not. */
function orFault(markup: () => string): string {
  try {
    return markup();
  } catch (error) {
    return tag('p', { class: 'fault' }, escapeText(messageOf(error)));
  }
}

export function PlainRules() {
  const { scenario, rules, armies } = reading.value;
  const html = useMemo(
    () => orFault(() => rulesMarkup(plainRules(scenario, rules, armies), 'h3')),
    [scenario, rules, armies],
  );
  return (
    <section class="plain-rules" aria-label="The rules">
      <div class="heading">
        <h2>The rules</h2>
        <button type="button" onClick={() => goTo('Handout')}>
          Make a handout
        </button>
      </div>
      <Markup html={html} class={problems.value.length > 0 ? 'stale' : undefined} />
    </section>
  );
}

export function HandoutView() {
  const { scenario, rules, armies } = reading.value;
  const html = useMemo(() => orFault(() => handoutPage(scenario, rules, armies)), [scenario, rules, armies]);
  return (
    <section class="view handout" aria-label="Handout">
      <h2>A page for the players</h2>
      {problems.value.length > 0 && (
        <p class="notice">There is a problem to mend under Draw. These are the last rules that could be read.</p>
      )}
      <Printable what="the handout" html={html} whole>
        <button type="button" onClick={() => download({ name: `${rules.id}-handout.html`, text: html })}>
          Download it
        </button>
      </Printable>
    </section>
  );
}
