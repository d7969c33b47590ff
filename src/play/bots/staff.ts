import type { Side } from '../../scenario/vocabulary.js';
import type { Battle } from '../battle/battle.js';
import { Bodyguard } from './bodyguard.js';
import { Campaign } from './campaign.js';
import { Claims } from './claims.js';
import { Exchanges } from './exchanges.js';
import { Matchups } from './matchups.js';
import { Outlook } from './outlook.js';
import { Threats } from './threats.js';

/** The parts of a bot's thinking, from the whole game down to one piece. */
export class Staff {
  readonly matchups: Matchups;
  readonly outlook: Outlook;
  readonly campaign: Campaign;
  readonly exchanges: Exchanges;
  readonly bodyguard: Bodyguard;
  readonly claims: Claims;
  readonly threats: Threats;

  constructor(battle: Battle, side: Side) {
    this.matchups = new Matchups(battle);
    this.outlook = new Outlook(battle, side);
    this.campaign = new Campaign(battle, side, this.matchups, this.outlook);
    this.exchanges = new Exchanges(battle, side, this.matchups, this.campaign, this.outlook);
    this.bodyguard = new Bodyguard(battle.field);
    this.claims = new Claims(this.campaign, battle.field.ground, side, battle.movement.facings);
    this.threats = new Threats(battle, this.matchups, this.campaign, this.exchanges, this.outlook);
  }
}
