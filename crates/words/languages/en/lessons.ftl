lesson-inside-the-wall-title = Inside the Wall
lesson-inside-the-wall-summary = A walker steps first and looks afterwards
lesson-inside-the-wall-explanation = To the rules a lemming is one pixel, the pink one: the floor under its feet. A walker steps forward first, and then looks up and down the column that it is in. So it finds this wall only from the inside, and turns there. Step a frame back and forth to see it go in and come out.
lesson-one-pixel-of-room-title = One Pixel of Room
lesson-one-pixel-of-room-summary = Walking to and fro in a gap one pixel wide
lesson-one-pixel-of-room-explanation = A walker never looks at the column ahead or behind, so its body needs no room. This one steps into the left wall, turns, crosses the gap, steps into the right wall and turns again: four frames, for ever. Half of the time it is inside a wall, where a skill would start from.
lesson-who-moves-first-title = Who Moves First
lesson-who-moves-first-summary = Why a walker hangs in the air over a digger
lesson-who-moves-first-explanation = Lemmings move one at a time, in order of release, and each sees what those before it did. The walker came out first: it found a floor, the digger then took that floor away, and the frame ends with the walker on nothing. Go back a turn to see it. Swap the order, or let workers move first as Lix does, and it follows the floor down at once.
lesson-holding-on-title = Holding On
lesson-holding-on-summary = A climber that is made a bomber does not fall
lesson-holding-on-explanation = A climber's pixel is inside the wall, since it began as a walker that stepped in. When its fuse runs out it stops to say "oh no", and tests that pixel for a floor. It finds wall, which will do. So it stays up there, and the crater is high in the cliff. Run until a death to see it.
lesson-over-the-crater-title = Over the Crater
lesson-over-the-crater-summary = One more step, on a floor that is gone
lesson-over-the-crater-explanation = In frame 96 the walker moved, and then the bomber blew its floor away. A walker never tests the pixel that it is leaving, so now it steps ahead once more and falls in column 110, where the wall was. With the order swapped, or workers first, the crater is there a step sooner, and it falls in column 109.
lesson-uneven-bridges-title = Uneven Bridges
lesson-uneven-bridges-summary = A bridge reaches further to the right
lesson-uneven-bridges-explanation = Both builders began on the post, in column 100. A brick is six pixels long. Facing right it starts at the builder's pixel and reaches 5 ahead; facing left it starts one behind and reaches only 4. So the bridges end in columns 127 and 74: the left builder is already falling, while the right one has a last step to stand on.
lesson-where-it-stands-title = Where It Stands
lesson-where-it-stands-summary = Pictures, the real position, and the hop
lesson-where-it-stands-explanation = Both have just landed, and neither has moved sideways. Our pictures are mirrored about the pink pixel's own column, so they sit alike either way. The original's walker was mirrored half a pixel further right than its faller. Switch on the lopsided art and step a frame back and forth: the one that faces right now seems to hop forward as it lands.
lesson-three-pixels-apart-title = Three Pixels Apart
lesson-three-pixels-apart-summary = A fall that kills in Lemmix, and not in DOS
lesson-three-pixels-apart-explanation = This one walked off a ledge 66 pixels high. In Oh No levels the clone Lemmix counts a fall from 3, so the count has reached 63, over the limit of 60. Switch to the DOS program, which counts from 0, and it lives. New play of the DOS games is by the program's rules. A replay keeps those that it was made with.
lesson-wide-pixels-title = Wide Pixels
lesson-wide-pixels-summary = How a lix stands, and what she tests
lesson-wide-pixels-explanation = A lix's pixel is inside her foot, two rows above the floor, and always in an even column. She tests wide pixels: pairs that count as solid if either half is. This wall begins in an odd column, so each pair is half air, and stops her all the same. Unlike a lemming she looks before she steps, and turns outside the wall.

## The switches of lessons

lesson-switch-swap-order = Swap order
lesson-switch-workers-first = Workers first
lesson-switch-lopsided-art = Lopsided art
lesson-switch-dos-program = DOS program
