notice-sound-off = Son coupé
notice-sound-on = Son activé
notice-other-sound = { $cause }. Un autre son le remplace.
notice-cannot-go-on = Lemmus ne peut pas continuer : { $cause }
notice-no-home = Cet utilisateur n'a pas de dossier personnel : rien ne sera gardé. Indiques-en un avec LEMMUS_HOME.
notice-reloaded = Le fichier du niveau a changé et a été rechargé.
notice-what-a-pack-is = Un pack est un dossier de niveaux. Ajoute le dossier dans « Niveaux », puis choisis « Pack ».

## Files

file-saved = { $path } enregistré.
file-dialog-is-open = Une fenêtre de choix de fichier est déjà ouverte, peut-être derrière celle-ci.
file-open-one = Ouvrir un zip, un niveau ou un replay
file-choose-folder = Choisir un dossier

## Links

link-too-large = Ce niveau est trop gros pour un lien de navigateur. Envoie plutôt son fichier.
link-copied-bare = Lien copié. Colle-le dans Lemmus, ou après l'adresse d'un site Lemmus.
link-copied = Lien copié.
link-cannot-be-opened = Impossible d'ouvrir le lien
link-replay = Le replay du lien
link-level = Le niveau du lien
link-unknown-game = le jeu de son niveau n'a pas été ajouté
link-needs-game = son niveau est fait pour { $game } : ajoute ta copie de ce jeu
