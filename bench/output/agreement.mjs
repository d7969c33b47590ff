// Whether our figures, one for each scenario, agree with a published interval.

/** A range is easier to hit than a figure, so it never earns "Agrees". */
export function agreementOf(ours, published) {
  const counts = {
    higher: ours.filter((one) => (one.range?.least ?? one).lo > published.hi).length,
    lower: ours.filter((one) => (one.range?.most ?? one).hi < published.lo).length,
  };
  const gaps = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([way, count]) => (count === ours.length ? way : `${way} in ${count} of ${ours.length}`));
  if (gaps.length > 0) return `Ours is ${gaps.join(', and ')}`;
  return ours.some(({ range }) => range) ? 'In our range' : 'Agrees';
}
