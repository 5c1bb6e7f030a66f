import type { ReactElement } from 'react';
import type { Score } from '../../rules/hall/score';
import { useText } from '../kit/services';

/** A score, item by item. */
export function ScoreSheet({ score }: { score: Score }): ReactElement {
  const { t } = useText();
  const { lines, multipliers, total } = score;
  if (lines.length === 0) return <p className="py-4 text-center text-lg">{t('score.nothing')}</p>;
  return (
    <table
      aria-label={t('score.title')}
      className="w-full text-right text-lg compact:text-sm [&_th]:text-left [&_th]:font-normal"
    >
      <tbody>
        {lines.map(({ id, count, points }) => (
          <tr key={id}>
            <th scope="row">{t(`score.item.${id}`)}</th>
            <td className="text-faded">
              {id !== 'victory' && t('score.points', { points: count })}
            </td>
            <td className="w-20 text-ink compact:w-14">{t('score.points', { points })}</td>
          </tr>
        ))}
        {multipliers.map(({ id, percent }) => (
          <tr key={id} className={percent > 100 ? 'text-gain' : 'text-loss'}>
            <th scope="row">{t(`score.multiplier.${id}`)}</th>
            <td colSpan={2}>×{percent / 100}</td>
          </tr>
        ))}
        <tr className="border-t-2 border-dashed border-[#dfbf80] text-3xl text-ink compact:text-xl">
          <th scope="row">{t('score.total')}</th>
          <td colSpan={2}>{t('score.points', { points: total })}</td>
        </tr>
      </tbody>
    </table>
  );
}
