// A `min` or `max` fails when the PR breaks it and is to blame for that.
import type { Gate } from '../core/metric.ts';
import type { GateStatus } from '../core/result/gate.ts';
import { breaks, breaksOnFirstPass, BoundTest } from './bound-test.ts';
import { changeHypothesis, noLoss, casesFor } from './change.ts';
import type { SideName, SuiteGate } from './contract.ts';
import type { FirstPass } from './first-pass.ts';
import { plainly, resultOf, statusOf, type Hypothesis, type SampledCase, type Ruling } from './hypothesis.ts';

export function boundRuling(firstPass: FirstPass, gate: SuiteGate): Ruling {
  const { cases } = firstPass;
  if (!breaksOnFirstPass(gate, cases, 'head'))
    return { hypotheses: [], result: () => resultOf(gate, 'pass') };
  const breach = boundHypothesis(firstPass, gate, cases, 'head');
  const onBase = baseBreach(firstPass, gate);
  if (onBase) return sharedBound(firstPass, gate, breach, onBase);
  return { hypotheses: [breach], result: () => resultOf(gate, statusOf([breach]), breach.evidence) };
}

function boundHypothesis(firstPass: FirstPass, gate: Gate, cases: SampledCase[], side: SideName): Hypothesis {
  const canConfirm = firstPass.confirm && firstPass.canAskAgain[side];
  return canConfirm
    ? new BoundTest(gate, cases, side)
    : plainly(breaksOnFirstPass(gate, cases, side) ?? false);
}

function onItsBase(gate: SuiteGate): Gate {
  return { ...gate, limit: gate.baseLimit ?? gate.limit };
}

/** The hypothesis that the base breaks the bound under its own config. Undefined where it plainly does not. */
function baseBreach(firstPass: FirstPass, gate: SuiteGate): Hypothesis | undefined {
  if (gate.baseBreaksIt !== undefined) return gate.baseBreaksIt ? plainly(true) : undefined;
  if (gate.baseLimit === undefined) return undefined;
  const cases = firstPass.cases.filter((sampled) => !sampled.isAdded);
  const isBroken = breaksOnFirstPass(onItsBase(gate), cases, 'base');
  if (isBroken === undefined) return undefined;
  return isBroken ? plainly(true) : boundHypothesis(firstPass, onItsBase(gate), cases, 'base');
}

/**
 * A bound that the base has too. The PR is to blame for a confirmed loss, or for a harder test where the base
 * meets its own. Under the same test only a loss counts, so a base that passes by luck blocks nobody.
 */
function sharedBound(firstPass: FirstPass, gate: SuiteGate, breach: Hypothesis, onBase: Hypothesis): Ruling {
  const metric = { ...gate.metric, better: gate.rule === 'min' ? 'higher' : 'lower' } as const;
  const loss = changeHypothesis(firstPass, noLoss(metric), casesFor(firstPass, metric));
  const isHarder =
    gate.limit !== gate.baseLimit ||
    firstPass.cases.some((sampled) => sampled.isAdded || sampled.base.length === 0);
  const isPending = ({ outcome }: Hypothesis) => outcome === 'open' || outcome === 'cut-short';
  const isToBlame = () => loss.outcome === 'confirmed' || (isHarder && onBase.outcome === 'cleared');
  const mayBeToBlame = () => isToBlame() || isPending(loss) || (isHarder && isPending(onBase));

  function status(): GateStatus {
    if (breach.outcome === 'cleared') return 'pass';
    if (isToBlame()) return statusOf([breach]);
    const today = onBase.evidence?.head;
    const isInherited = today === undefined ? onBase.outcome === 'confirmed' : breaks(onItsBase(gate), today);
    return isInherited ? 'inherited' : 'unconfirmed';
  }

  return {
    hypotheses: [breach, onBase, loss],
    isSettled() {
      const knowsBase = onBase.outcome !== 'open' || onBase.evidence !== undefined;
      return status() === 'pass' || status() === 'fail' || (!mayBeToBlame() && knowsBase);
    },
    result() {
      const base = onBase.evidence && { base: onBase.evidence.head };
      return resultOf(gate, status(), breach.evidence && { ...base, ...breach.evidence });
    },
  };
}
