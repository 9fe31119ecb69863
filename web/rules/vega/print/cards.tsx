// Players' and referees' cards, eight to a page.
import "./cards.css";
import type { Campaign } from "../../../lib/campaign";
import { cardLink, type Holder, shortCode } from "../../../lib/organiser/cards";
import type { IssuedCard } from "../../../lib/protocol";
import { Icon } from "../../../lib/ui/icon";
import { Qr } from "../../../lib/ui/qr";
import { tint } from "../../common/colour";
import { ArmyTag, Emblem } from "../chart/emblem";
import { range } from "../chart/geometry";
import type { VegaView } from "../view";
import { armyName } from "../words";
import { Sheet } from "./parts";
import { t } from "./words";

const PER_PAGE = 8;
/** Letters of the names and the address together, beyond which the type is made smaller. */
const SIZES = { small: 115, tiny: 150 };

interface Props {
  campaign: Campaign<VegaView>;
  view: VegaView;
  origin: string;
}

export function holderName(view: VegaView, { role, id }: Pick<Holder, "role" | "id">): string {
  if (role === "player") return armyName(view, id);
  return id === "referee" ? t("referee") : id;
}

function Card({ campaign, view, origin, card }: Props & { card: IssuedCard }) {
  const army = card.role === "player" ? view.armies[card.id] : undefined;
  const alliance = army && view.alliances[army.alliance];
  const name = holderName(view, card);
  const letters = `${name}${army?.commander ?? ""}${origin}`.length;
  const size =
    letters > SIZES.tiny ? "tiny" : (letters > SIZES.small || name.length > 48) && "small";
  const link = cardLink(origin, campaign.id, card);
  return (
    <article class="key-card tinted" style={tint(alliance?.colour ?? "#0e1930")}>
      <p class="line key-card-band">
        {alliance ? <Emblem alliance={alliance} /> : <Icon name="key" />}
        <span class="clip">{alliance?.name ?? t("referee")}</span>
      </p>
      <div class="key-card-who" data-size={size}>
        <h2>{name}</h2>
        <p>
          {army && <ArmyTag view={view} id={card.id} />} {army?.commander}
        </p>
      </div>
      <Qr text={link} label={t("qr", { name })} apiKey={campaign.key} />
      <p class="key-card-how">
        {t("scan")} <b>{origin.replace("http://", "")}/join</b> {t("type")}
        <span class="key-card-code">{shortCode(card)}</span>
      </p>
      <footer>
        <b class="clip">{view.name}</b>
        <span>{t(army ? "keep" : "keepReferee")}</span>
      </footer>
    </article>
  );
}

/** Referees' cards start a page of their own, so that none is handed out with the players'. */
export function CardSheets({ cards, ...props }: Props & { cards: IssuedCard[] }) {
  const pages = ["player", "referee"].flatMap((role) => {
    const pile = cards.filter((card) => card.role === role);
    return range(Math.ceil(pile.length / PER_PAGE)).map((page) =>
      pile.slice(page * PER_PAGE, (page + 1) * PER_PAGE),
    );
  });
  return pages.map((page, index) => (
    <Sheet key={index} class="key-cards">
      {page.map((card) => (
        <Card key={card.card} {...props} card={card} />
      ))}
    </Sheet>
  ));
}
