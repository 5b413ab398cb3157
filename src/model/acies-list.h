#pragma once

#include "model/acies-years.h"

/* Defines an army list, which says what a historical army may contain. It is a header and a tree of
 * items, in the order of a book's page. It is a plain value that names troops by the game's ids. To
 * edit one, copy it, change the fields, and settle it; a list that an army or the book holds is
 * shared, and never changes. See docs/army-lists.md. */

#define ACIES_MAX_ITEMS 1000
#define ACIES_MAX_COMMAND_VALUE 100

/* For a price or a command value that the list does not give. */
#define ACIES_UNSET G_MININT
#define ACIES_NO_MOST G_MAXINT

/* For a line's commander, which is otherwise a general's name. */
#define ACIES_COMMANDER_CHIEF "chief"
#define ACIES_COMMANDER_ONE "one"

typedef struct
{
  gboolean set;
  int least;
  int most; /* May be ACIES_NO_MOST. */
} AciesRange;

/* Unset when @over is zero. */
typedef struct
{
  int times;
  int over;
} AciesFraction;

typedef enum
{
  ACIES_ITEM_BLOCK, /* Holds any items but profiles. */
  ACIES_ITEM_OPTION,
  ACIES_ITEM_STRATEGIST,
  ACIES_ITEM_ALLY, /* Names another list, or holds a short one of its own. */
  ACIES_ITEM_ENEMY,
  ACIES_ITEM_LINE,    /* Holds profiles, upgrades and notes. */
  ACIES_ITEM_PROFILE, /* Holds upgrades. */
  ACIES_ITEM_UPGRADE, /* Or a downgrade. */
  ACIES_ITEM_RATIO,
  ACIES_ITEM_TOTAL, /* Bounds that several lines share. */
  ACIES_ITEM_EXCLUSION,
  ACIES_ITEM_BAN,
  ACIES_ITEM_NOTE,
  ACIES_N_ITEM_KINDS,
} AciesItemKind;

/* How many of the units that may take an upgrade do. */
typedef enum
{
  ACIES_SHARE_ANY, /* Up to the upgrade's bounds, if it has any. */
  ACIES_SHARE_HALF,
  ACIES_SHARE_ALL_OR_NONE,
  ACIES_SHARE_ALL_HALF_OR_NONE,
  ACIES_SHARE_ALL,
  ACIES_N_SHARES,
} AciesShare;

/* Which generals may be included in some troops. */
typedef enum
{
  ACIES_HOSTS_NONE,
  ACIES_HOSTS_ANY,
  ACIES_HOSTS_CHIEF,
  ACIES_HOSTS_SUB,
  ACIES_N_HOSTS,
} AciesHosts;

typedef enum
{
  ACIES_COVERAGE_COMPLETE,
  ACIES_COVERAGE_PARTIAL, /* Troops that it does not list are allowed, and not checked. */
  ACIES_COVERAGE_HEADER,  /* It has no lines. */
} AciesCoverage;

typedef struct _AciesItem AciesItem;

/* Each field's comment starts with the kinds that use it. Text is NULL when empty. */
struct _AciesItem
{
  AciesItemKind kind;
  AciesId id; /* For findings and list models. It is not saved. */
  char *key;  /* What armies and other items call it; "id" in files. Settling makes one, once. */
  char *name; /* For a note, its text. */
  AciesWhen when;
  AciesItem *parent;   /* NULL for the page. */
  GPtrArray *children; /* AciesItem */

  AciesRange bounds;      /* Line, profile, upgrade, total. */
  char *troop;            /* Profile. */
  char *quality;          /* Profile, upgrade. */
  GStrv options;          /* Profile, upgrade; ally: the options of its list that it comes with. */
  GStrv ratings;          /* Profile: its typed figures, in a game that has those. */
  int price;              /* Profile: of one unit; upgrade: what it adds. Or ACIES_UNSET. */
  AciesShare share;       /* Upgrade. */
  AciesHosts hosts;       /* Line, profile. */
  char *dismounts;        /* Line, profile: a troop's id, and then any options' ids. */
  gboolean same_profile;  /* Line. */
  char *commander;        /* Line. */
  char *replaces;         /* Line: the key of another, whose bounds it takes if it has none. */
  gboolean replaces_some; /* Line: the other stays, and these units count toward its bounds. */
  GStrv targets;          /* Upgrade outside a line, ratio, total, exclusion, ban: keys. */
  GStrv others;           /* Ratio: what it is of, NULL for all; exclusion: what is not had too. */
  AciesFraction least;    /* Ratio. */
  AciesFraction most;     /* Ratio. */
  gboolean round_up;      /* Ratio. */
  char *list;             /* Ally, enemy: the id of its list. */
  char *group;            /* Option: at most one of a group is chosen, */
  gboolean required;      /* and with this on any of them, exactly one. */
  GStrv regions;          /* Block: in place of the header's. */
  int command_value;      /* Block: the same. Or ACIES_UNSET. */
  char *kept;
};

typedef struct
{
  char *id; /* Settling makes one from the name, once there is a name. */
  char *game;
  char *edition; /* NULL when it serves every edition. */
  char *name;
  char *number;
  char *section;
  AciesYears years;
  GStrv regions;
  int command_value; /* Or ACIES_UNSET. */
  char *history;
  char *credit;
  gboolean unofficial;
  gboolean partial;
  AciesItem *page; /* A block that holds everything. */
  char *kept;
} AciesList;

/* Reads "6-24", "2+", or "4" for exactly four. */
gboolean acies_range_parse (const char *text, AciesRange *range);

/* Returns: (transfer full) (nullable): "6-24" with @dash; NULL when it is not set. */
char *acies_range_format (AciesRange range, const char *dash);

/* Whether @text can be a key or a list's id: letters, digits, "-", "_" and ".". */
gboolean acies_key_is_valid (const char *text);

/* Returns: (transfer full): "numidian-horse" for "Numidian horse"; it may be empty. */
char *acies_key_from_name (const char *name);

/* Whether two names are the same, or one starts the other: "hannibal" and "Hannibal Barca". */
gboolean acies_names_agree (const char *a, const char *b);

/* The XML element for @kind. */
const char *acies_item_kind_get_id (AciesItemKind kind);

/* Whether @parent may hold an item of @kind. */
gboolean acies_item_can_hold (const AciesItem *parent, AciesItemKind kind);

/* The same for @item with all that is within it. */
gboolean acies_item_can_take (const AciesItem *parent, const AciesItem *item);

/* Returns: (transfer none): a new last child of @parent. */
AciesItem *acies_item_add (AciesItem *parent, AciesItemKind kind, const char *name);

/* Returns: (transfer none): a new item within @last if that can hold it, and otherwise following it
 * or the nearest thing around it. A block never goes within a block. */
AciesItem *acies_item_add_after (AciesItem *last, AciesItemKind kind, const char *name);

/* Returns: (transfer none): a copy of @item at @index in @parent, or last for -1. Where the
 * original stays in the same list, settling gives the later of the two new ids and keys. */
AciesItem *acies_item_insert_copy (AciesItem *parent, int index, const AciesItem *item);

/* Moves @item to @index in @parent, which must not be within it. */
void acies_item_move (AciesItem *item, AciesItem *parent, int index);

/* Frees @item and all within it. */
void acies_item_remove (AciesItem *item);

/* Returns: (transfer container): the items of @kind within @item, at any depth and in the page's
 * order; all of them for ACIES_N_ITEM_KINDS. */
GPtrArray *acies_item_list (const AciesItem *item, AciesItemKind kind);

/* The nearest item of @kind that holds @item, or NULL. */
AciesItem *acies_item_get_ancestor (const AciesItem *item, AciesItemKind kind);

/* Whether @item is @outer or within it. */
gboolean acies_item_is_within (const AciesItem *item, const AciesItem *outer);

AciesList *acies_list_new (const char *game, const char *edition);
AciesList *acies_list_copy (const AciesList *list);
AciesList *acies_list_ref (const AciesList *list);
void acies_list_unref (AciesList *list);

/* Makes its id anew from its name and number: "numidian-56". NULL without a name. */
void acies_list_make_id (AciesList *list);

/* Gives an id and a key to each item that lacks one of its own. */
void acies_list_settle (AciesList *list);

/* Both return NULL when there is none. */
AciesItem *acies_list_find (const AciesList *list, AciesId id);
AciesItem *acies_list_find_key (const AciesList *list, const char *key);

AciesCoverage acies_list_get_coverage (const AciesList *list);

/* Its name, or a placeholder when it has none. */
const char *acies_list_get_title (const AciesList *list);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AciesList, acies_list_unref)
