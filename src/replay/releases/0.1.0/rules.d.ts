// Written by `npm run freeze`, and never changed afterwards.
interface Point {
	x: number;
	y: number;
}
interface Tile {
	readonly column: number;
	readonly row: number;
}
type Land = "forest" | "frost" | "ash";
type Lane = readonly Tile[];
interface FieldMap {
	readonly id: string;
	readonly land: Land;
	/** `MAP_ROWS` strings of `MAP_COLUMNS` characters from `TILE_LEGEND`. */
	readonly tiles: readonly string[];
	readonly lanes: readonly Lane[];
	readonly slots: readonly Tile[];
}
type PhraseValue = string | number | Phrase | readonly Phrase[];
interface Phrase {
	readonly key: string;
	readonly values?: Readonly<Record<string, PhraseValue>>;
}
type DamageType = "physical" | "artillery" | "magic" | "true";
declare const STATUSES: readonly [
	"poison",
	"weak",
	"vulnerable",
	"strength",
	"thorns",
	"dodge",
	"focus"
];
type Status = (typeof STATUSES)[number];
type CardKind = "attack" | "skill" | "power" | "stance" | "instant" | "rule";
interface Origin {
	readonly kind: "hero" | "card" | "relic" | "item" | "race" | "tower" | "enemy" | "mutation" | "skill" | "spell" | "thorns";
	readonly id: string;
}
type Rarity = "common" | "rare" | "epic";
type HitKind = "attack" | "splash" | "effect" | "poison";
type EffectEvent = {
	readonly type: "damaged";
	readonly sourceId: number;
	readonly targetId: number;
	readonly origin: Origin;
	readonly kind: HitKind;
	/** What got past block, overkill included. */
	readonly amount: number;
	readonly hpLost: number;
	readonly blocked: number;
	readonly critical: boolean;
} | {
	readonly type: "dodged";
	readonly targetId: number;
} | {
	readonly type: "healed";
	readonly targetId: number;
	readonly amount: number;
} | {
	readonly type: "blockGained";
	readonly targetId: number;
	readonly amount: number;
} | {
	readonly type: "statusGained";
	readonly targetId: number;
	readonly status: Status;
	readonly amount: number;
} | {
	readonly type: "areaStruck";
	readonly sourceId: number;
	readonly origin: Origin;
} | {
	readonly type: "triggered";
	readonly sourceId: number;
	readonly origin: Origin;
} | {
	readonly type: "died";
	readonly targetId: number;
	readonly sourceId: number;
	readonly origin: Origin;
};
type AreaLook = "tar" | "fire" | "frost" | "poison" | "shadow" | "quake" | "meteor";
type Phase = "prepare" | "waveRunning" | "waveBreak" | "result";
type DefeatReason = "wagon_destroyed" | "party_wiped" | "no_lives" | "gave_up";
type BattleResult = {
	readonly victory: true;
	readonly reason: null;
} | {
	readonly victory: false;
	readonly reason: DefeatReason;
};
type Pick$1 = {
	readonly kind: "card";
	readonly card_id: string;
	readonly hero_id: string | null;
} | {
	readonly kind: "relic";
	readonly relic_id: string;
};
type GoldCause = "kill" | "earlyCall" | "effect" | "item" | "reroll" | "tower" | "theft";
type FieldEventFields = {
	phaseChanged: {
		phase: Phase;
	};
	waveStarted: {
		waveIndex: number;
		boss: boolean;
	};
	waveCleared: {
		waveIndex: number;
		ticks: number;
	};
	waveEnraged: {
		waveIndex: number;
	};
	calledEarly: {
		gold: number;
		secondsSaved: number;
	};
	finished: BattleResult;
	spawned: {
		unitId: number;
		enemyId: string;
		lane: number;
	};
	enemyKilled: {
		unitId: number;
		enemyId: string;
		at: Point;
		gold: number;
	};
	/** An enemy reached an exit, or struck the wagon for the first time. */
	leaked: {
		unitId: number;
		enemyId: string;
	};
	baseHurt: {
		amount: number;
		throughRift: boolean;
	};
	bossPhase: {
		unitId: number;
		phase: number;
	};
	attacked: {
		unitId: number;
		shot: string | null;
	};
	/** A shot with splash landed, or a marked area went off. */
	burst: {
		at: Point;
		radius: number;
		look: string;
	};
	telegraphed: {
		sourceId: number;
		look: AreaLook;
		hostile: boolean;
	};
	slain: {
		sourceId: number;
		targetId: number;
	};
	blinked: {
		unitId: number;
		from: Point;
	};
	robbed: {
		thiefId: number;
		amount: number;
	};
	ordered: {
		unitId: number;
		tile: Tile;
	};
	levelledUp: {
		unitId: number;
		level: number;
	};
	heroDown: {
		unitId: number;
	};
	heroReturned: {
		unitId: number;
	};
	goldChanged: {
		amount: number;
		cause: GoldCause;
	};
	itemBought: {
		unitId: number;
		itemId: string;
	};
	rerolled: {
		cost: number;
	};
	turnStarted: {
		turn: number;
	};
	cardPlayed: {
		cardId: string;
		sourceId: number;
		targetId: number | null;
		at: Point | null;
	};
	cardDiscarded: {
		cardId: string;
	};
	pickOpened: {
		offers: readonly Pick$1[];
	};
	picked: {
		pick: Pick$1 | null;
	};
	skillCast: {
		skillId: string;
		origin: Origin;
		sourceId: number;
		at: Point | null;
	};
	towerBuilt: {
		slot: number;
		towerId: string;
	};
	towerUpgraded: {
		slot: number;
		towerId: string;
	};
	towerSold: {
		slot: number;
		towerId: string;
	};
	abilityBought: {
		slot: number;
		abilityId: string;
	};
	rallied: {
		slot: number;
		at: Point;
	};
};
type FieldEvent = {
	[Type in keyof FieldEventFields]: Readonly<{
		type: Type;
	} & FieldEventFields[Type]>;
}[keyof FieldEventFields];
type BattleEvent = EffectEvent | FieldEvent;
interface DeckCard {
	readonly card_id: string;
	readonly upgraded: boolean;
}
declare const NODE_TYPES: readonly [
	"start",
	"battle",
	"mid_boss",
	"final_boss",
	"item",
	"village",
	"event"
];
type NodeType = (typeof NODE_TYPES)[number];
interface PileCard extends DeckCard {
	readonly id: number;
	/** The combatant it acts from; `null` for a tactic. */
	readonly ownerId: number | null;
}
type DuelResult = "won" | "lost";
type DuelEvent = EffectEvent | {
	readonly type: "turnStarted";
	readonly turn: number;
} | {
	readonly type: "cardPlayed";
	readonly card: PileCard;
	readonly targetId: number | null;
} | {
	readonly type: "turnEnded";
} | {
	readonly type: "poisonActed";
	readonly targetId: number;
} | {
	readonly type: "foeActed";
	readonly sourceId: number;
} | {
	readonly type: "ended";
	readonly result: DuelResult;
};
type SceneStatuses = Readonly<Partial<Record<Status, number>>>;
interface SceneLook {
	readonly race_id: string;
	readonly class_id: string;
	readonly job_id: string | null;
}
interface SceneBody extends Readonly<Point> {
	readonly id: number;
	readonly side: "party" | "foe";
	readonly previousX: number;
	readonly previousY: number;
	readonly facing: 1 | -1;
	readonly hp: number;
	readonly maxHp: number;
	readonly block: number;
	readonly hurtAt: number;
}
interface SceneBuff {
	readonly modifiers: {
		readonly damageTaken?: number;
		readonly moveSpeed?: number;
	};
}
interface FightingBody extends SceneBody {
	readonly attackedAt: number;
	readonly diedAt: number;
	readonly statuses: SceneStatuses;
	readonly buffs: readonly SceneBuff[];
}
interface SceneHero extends FightingBody {
	readonly kind: "hero";
	readonly hero: SceneLook;
	readonly path: readonly Tile[];
	readonly stance: object | null;
}
interface SceneEnemy extends FightingBody {
	readonly kind: "enemy";
	readonly defId: string;
	readonly phase: number;
	readonly state: "moving" | "blocked" | "attacking" | "dead";
	readonly mutations: readonly string[];
	readonly summoned: boolean;
	readonly spawnedAt: number;
	readonly castingUntil: number;
	readonly rageSeconds: number;
	readonly reachedBase: boolean;
	readonly attackRange: number;
}
interface SceneSoldier extends FightingBody {
	readonly kind: "soldier";
	readonly defId: string;
}
interface SceneTower extends SceneBody {
	readonly kind: "tower";
	readonly slot: number;
	readonly defId: string;
	readonly rally: Point;
}
interface SceneBase extends SceneBody {
	readonly kind: "base";
}
interface SceneBlockade extends SceneBody {
	readonly kind: "blockade";
	readonly tiles: readonly Tile[];
}
type SceneFighter = SceneHero | SceneEnemy | SceneSoldier;
type SceneUnit = SceneFighter | SceneTower | SceneBase | SceneBlockade;
interface SceneCard {
	readonly card_id: string;
	readonly upgraded: boolean;
}
interface PrintedCard {
	readonly kind: CardKind;
	readonly cost: number;
	readonly rarity: Rarity;
	readonly effects: readonly Phrase[];
}
interface Printed {
	card(card: SceneCard): PrintedCard;
	relic(id: string): {
		readonly rarity: Rarity;
		readonly effects: readonly Phrase[];
	};
	/** Its `answer` is a tactic's id. */
	mutation(id: string): {
		readonly answer: string;
		readonly effects: readonly Phrase[];
	};
}
interface ScenePower {
	readonly origin: Origin;
	readonly effects: readonly Phrase[];
}
interface SceneDuellist {
	readonly id: number;
	readonly side: "party" | "foe";
	readonly hp: number;
	readonly maxHp: number;
	readonly block: number;
	readonly statuses: SceneStatuses;
	readonly powers: readonly ScenePower[];
}
interface SceneFoe extends SceneDuellist {
	readonly enemyId: string;
	readonly isDesperate: boolean;
}
interface SceneIntent {
	readonly foeId: number;
	/** Empty if the enemy will die before it acts. */
	readonly parts: readonly {
		readonly kind: "attack" | "block" | "heal" | "recoil" | Status | "other";
		readonly amount: number;
		readonly hits: number;
		readonly text: readonly Phrase[];
	}[];
}
interface SceneHandCard {
	readonly card: SceneCard & {
		readonly id: number;
	};
	readonly affordable: boolean;
	/** Its text against each living enemy, by that enemy's id. */
	readonly textAt: Readonly<Record<number, readonly Phrase[]>>;
}
interface DuelScene {
	readonly turn: number;
	readonly result: "won" | "lost" | null;
	readonly hero: SceneDuellist;
	readonly foes: readonly SceneFoe[];
	/** Of the enemies that have still to act. */
	readonly intents: readonly SceneIntent[];
	readonly relics: readonly string[];
	readonly energy: number;
	readonly turnEnergy: number;
	readonly hand: readonly SceneHandCard[];
}
interface SceneDuelHero extends SceneLook {
	readonly name: string | null;
}
declare const CUES: readonly [
	"cardPlayed",
	"turnEnded",
	"poisonActed",
	"foeActed",
	"turnStarted",
	"ended"
];
type Cue = Extract<DuelEvent, {
	type: (typeof CUES)[number];
}>;
interface Beat<Scene extends DuelScene = DuelScene> {
	readonly cue: Cue;
	readonly events: readonly DuelEvent[];
	readonly view: Scene;
}
interface ShownFields {
	damaged: "sourceId" | "targetId" | "amount" | "blocked" | "critical" | "kind";
	healed: "targetId" | "amount";
	blockGained: "targetId";
	dodged: "targetId";
	robbed: "thiefId" | "amount";
	baseHurt: "amount" | "throughRift";
	leaked: "unitId";
	enemyKilled: "unitId" | "at" | "gold";
	slain: "sourceId" | "targetId";
	levelledUp: "unitId" | "level";
	heroReturned: "unitId";
	itemBought: "unitId";
	blinked: "unitId" | "from";
	burst: "at" | "radius" | "look";
	areaStruck: "sourceId";
	cardPlayed: "cardId" | "sourceId" | "targetId" | "at";
	skillCast: "skillId" | "sourceId" | "at";
	spawned: "unitId" | "enemyId";
	bossPhase: "unitId";
	ordered: "tile";
	towerBuilt: "slot";
	towerUpgraded: "slot";
	towerSold: "slot";
	abilityBought: "slot";
	attacked: "shot";
	telegraphed: "sourceId";
	waveStarted: "waveIndex" | "boss";
	finished: "victory";
}
type Shown<Event extends BattleEvent> = Event extends {
	type: keyof ShownFields;
} ? Pick<Event, ("type" | ShownFields[Event["type"]]) & keyof Event> : Pick<Event, "type">;
type SceneEvent = Shown<BattleEvent>;
type SceneEventOf<Type extends SceneEvent["type"]> = Extract<SceneEvent, {
	type: Type;
}>;
interface SceneShot {
	readonly sourceId: number;
	readonly targetId: number;
	readonly look: string | null;
	readonly type: DamageType;
	readonly from: Point;
	readonly to: Point;
	readonly releasedAt: number;
	readonly landsAt: number;
}
interface SceneArea {
	readonly kind: "zone" | "warning";
	readonly look: AreaLook;
	readonly sourceId: number;
	readonly hostile: boolean;
	readonly start: Point;
	readonly end: Point;
	readonly radius: number;
	readonly inner: number;
	readonly totalTicks: number;
	readonly ticksLeft: number;
}
interface SceneState {
	readonly tick: number;
	readonly base: SceneBase;
	readonly heroes: readonly SceneHero[];
	readonly enemies: readonly SceneEnemy[];
	readonly soldiers: readonly SceneSoldier[];
	readonly towers: readonly SceneTower[];
	readonly blockades: readonly SceneBlockade[];
	readonly detour: (Point & {
		readonly radius: number;
	}) | null;
	readonly shots: readonly SceneShot[];
	readonly areas: readonly SceneArea[];
}
type Side = "east" | "south" | "west" | "north";
interface SceneGuardRing {
	readonly centre: Point;
	readonly radiusTiles: number;
	/** How many enemies are on each side, or still to come from it. */
	readonly pressure: Readonly<Record<Side, number>>;
	readonly rift: Side | undefined;
	readonly isGuarded: boolean;
}
interface SceneSquare {
	readonly left: number;
	readonly top: number;
	readonly right: number;
	readonly bottom: number;
}
interface SceneCast {
	readonly enemies: readonly {
		readonly id: string;
		readonly phases: number;
	}[];
	readonly soldierIds: readonly string[];
	readonly mutationIds: readonly string[];
}
interface FieldScene {
	readonly map: FieldMap;
	readonly state: SceneState;
	readonly units: ReadonlyMap<number, SceneUnit>;
	readonly hasWagon: boolean;
	readonly waveCount: number;
	/** Time stands still for a pick, and for good once there is a result. */
	isStopped(): boolean;
	isBoss(unit: SceneUnit): boolean;
	isFlying(enemy: SceneEnemy): boolean;
	isStunned(unit: SceneUnit): boolean;
	isOpen(tile: Tile): boolean;
	guardRing(): SceneGuardRing | null;
	rangeSquareOf(hero: SceneHero): SceneSquare;
	/** In pixels: of a tower that stands, or of one that might be built. */
	towerRangeOf(towerId: string, standing?: SceneTower): number;
	hasRallyFlag(tower: SceneTower): boolean;
	soldiersOf(towerId: string): readonly string[];
	/** What can be built on an empty slot, or what its tower can become. */
	towersOfferedOn(slot: number): readonly string[];
	/** How a card or skill that is aimed at the ground comes down. Its radius is in pixels. */
	landingOf(cast: SceneEventOf<"cardPlayed" | "skillCast">): {
		radius: number;
		isBlast: boolean;
	};
	cast(): SceneCast;
}
interface SceneOwnedCard extends SceneCard {
	readonly owner: SceneLook | undefined;
	readonly effects: readonly Phrase[];
}
interface SceneMember {
	readonly unitId: number;
	readonly name: string;
	readonly look: SceneLook;
	readonly hp: number;
	readonly maxHp: number;
	readonly stanceCardId: string | null;
	readonly returnSeconds: number | null;
}
interface SceneHand {
	readonly energy: number;
	readonly maxEnergy: number;
	readonly cards: readonly (SceneOwnedCard & {
		readonly id: number;
		readonly affordable: boolean;
	})[];
}
interface ScenePick {
	readonly wave: number;
	readonly offers: readonly ({
		readonly kind: "card";
		readonly card: SceneOwnedCard;
	} | {
		readonly kind: "relic";
		readonly relicId: string;
	})[];
}
interface ScenePanels {
	standing(): {
		readonly gold: number;
		readonly wave: number;
		readonly waveCount: number;
		readonly lives: number | null;
	};
	round(): {
		readonly phase: Phase;
		readonly seconds: number | null;
	};
	mutations(): {
		readonly current: readonly string[];
		readonly coming: readonly string[];
	};
	relics(): readonly string[];
	party(): readonly SceneMember[];
	/** `null` in a battle without cards. */
	hand(): SceneHand | null;
	pick(): ScenePick | null;
	result(): BattleResult | null;
}
interface ShownOrder {
	/** There are none for what the field itself shows, such as a move. */
	readonly words: Phrase | undefined;
	/** The offer that it takes, if it is a pick that takes one. */
	readonly offer: number | null;
}
interface BattleReel {
	readonly scene: FieldScene;
	readonly panels: ScenePanels;
	/** The next command, if it was given on this very tick. */
	due(): ShownOrder | undefined;
	/** Gives the command that is due, or else runs a tick. */
	advance(): readonly SceneEvent[];
	/** Plays up to a tick and through its commands, with nothing to show for it. */
	windTo(tick: number): void;
}
interface DuelReel {
	scene(): DuelScene;
	/** Gives the next command. */
	advance(): readonly Beat[];
}
interface ShownFight {
	readonly title: Phrase;
	readonly victory: boolean;
}
interface ShownBattle extends ShownFight {
	readonly kind: "battle";
	readonly ticks: number;
	/** The tick on which each wave began. */
	readonly waveTicks: readonly number[];
	/** Every tower that stands at some time. */
	readonly towerIds: readonly string[];
	open(): BattleReel;
}
interface ShownDuel extends ShownFight {
	readonly kind: "duel";
	readonly land: Land;
	readonly hero: SceneDuelHero;
	readonly turns: number;
	/** One for each command. */
	readonly moves: readonly {
		readonly endsTurn: boolean;
		readonly cardId?: number;
		readonly targetId?: number;
	}[];
	/** The duel after so many of its commands. */
	open(given: number): DuelReel;
}
interface ShownDecision {
	readonly kind: "decision";
	/** A fight's spoils have no place of their own. */
	readonly place: {
		readonly nodeType: NodeType;
		readonly name: Phrase;
	} | null;
	readonly lines: readonly Phrase[];
}
type ShownStep = ShownBattle | ShownDuel | ShownDecision | {
	readonly kind: "chapter";
	readonly title: Phrase;
};
type ShownVerdict = {
	readonly ok: true;
	readonly hash: string;
	readonly steps: readonly ShownStep[];
}
/** `hash` is the one reached, if the replay could be played to its end. */
 | {
	readonly ok: false;
	readonly hash: string | null;
	readonly detail: string;
};
interface OpenedReplay {
	/** Of all its battles. */
	readonly ticks: number;
	/** The part of `ticks` that passed before a battle's first wave. */
	readonly waitedTicks: number;
	/**
	 * Plays it through, stopping now and then to say how many ticks it has just played. An
	 * unfinished run is one that later rules carried on.
	 */
	play(ending: "finished" | "unfinished"): Generator<number, ShownVerdict, void>;
}
interface Rulebook {
	readonly hash: string;
	readonly printed: Printed;
	/** `null` if a field is missing or wrong. */
	open(fields: unknown): OpenedReplay | null;
}
export declare const rulebook: Rulebook;

export {};
