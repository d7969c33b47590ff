import { useEffect, useMemo, useState } from 'preact/hooks';
import { runAnswer } from '../../../commands/run/report.js';
import { thousands } from '../../../render/text/figures.js';
import { VERSION } from '../built.js';
import { download } from '../downloads.js';
import { answerOf, current, failure, finished } from '../play/live.js';
import { linkTo } from '../work/link.js';
import { openLink } from '../work/opening.js';
import { problems, reading, work } from '../work/store.js';
import { Box, Field } from './controls.js';
import { Command, Copyable, Downloads } from './copy-and-download.js';
import { Post } from './post.js';

function Reports() {
  const shown = current.value;
  if (failure.value) return <p class="fault">{failure.value}</p>;
  if (!shown) return <p>The first games are being played.</p>;
  return (
    <>
      <p class="progress">
        {finished.value
          ? `Finished: all ${thousands(shown.games)} games are played.`
          : `${thousands(shown.games)} of ${thousands(shown.lab.job.games)} games are played. Until they all are, each file is marked as partial.`}
      </p>
      <Downloads answer={() => answerOf(shown)} invocation={reading.value.invocation} />
    </>
  );
}

/** Of the scenario itself, even beside a baseline. */
function ForForum() {
  const shown = finished.value ? current.value : undefined;
  const post = useMemo(
    () => shown && runAnswer(shown.lab, [shown.trial]).report.sections.find(({ toPost }) => toPost),
    [shown],
  );
  if (post) return <Post section={post} name={reading.value.rules.id} />;
  return (
    <>
      <h2>For a forum</h2>
      <p class="aside">
        {shown || failure.value
          ? 'There is a picture and a paragraph to copy once bots have played battles that get a verdict.'
          : 'A picture and a paragraph to copy will be here when the games are played.'}
      </p>
    </>
  );
}

function Link() {
  const shared = reading.value.work;
  const [made, setMade] = useState({ of: work.value, link: '' });
  useEffect(() => void linkTo(shared).then((link) => setMade({ of: shared, link })), [shared]);
  return <Copyable what="link" text={made.of === shared ? made.link : ''} />;
}

export function ShareView() {
  const { scenario } = work.value;
  return (
    <section class="view share" aria-label="Share">
      {problems.value.length === 0 && <ForForum />}
      <h2>The scenario</h2>
      <button type="button" onClick={() => download(scenario)}>
        Download {scenario.name}
      </button>
      {problems.value.length > 0 ? (
        <p class="fault">There are results, a link and a command once this is mended: {problems.value[0]}</p>
      ) : (
        <>
          <h2>The results</h2>
          <Reports />
          <h2>The same games on the command line</h2>
          <Command invocation={reading.value.invocation} />
          <h2>A link to this whole set-up</h2>
          <p class="aside">
            It holds the scenario, the baseline, the armies and every option.
            {location.protocol === 'file:' &&
              ' This page is on your own disk, so others paste the link into theirs, below.'}
          </p>
          <Link />
        </>
      )}
      <Field label="Open a link">
        {(id) => (
          <Box
            id={id}
            value=""
            onEnter={(link) => {
              if (link) void openLink(link);
              return false;
            }}
          />
        )}
      </Field>
      <p class="aside">Evenground {VERSION}. Nothing leaves this page: the games are played on your own device.</p>
    </section>
  );
}
